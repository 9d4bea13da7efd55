import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { memo, type ReactElement } from 'react';
import { languageName } from '@/records/packs/any-language';
import type { Pack } from '@/records/packs/pack-record';
import { hangmanEntries } from '@/records/packs/packs';
import { Message } from '@/shared/ui/layout';

/** Why hangman leaves out some or all of a pack. Nothing while it can play every word. */
export const HangmanNotice = memo(function HangmanNotice({
  entries,
  language,
}: Pick<Pack, 'entries' | 'language'>): ReactElement | null {
  const { t, i18n } = useLingui();
  const playable = hangmanEntries({ entries, language }).length;
  if (playable === entries.length) return null;
  const name = languageName(language, i18n.locale);
  return (
    <Message tone="warning">
      {playable === 0
        ? t`Hangman cannot play these ${{ language: name }} words, as it has no keys for them. Its keys are Latin, Greek or Cyrillic letters, and follow the language of the pack.`
        : t`Hangman will skip ${plural({ words: entries.length - playable }, { one: '# word', other: '# words' })} that its ${name} keys cannot spell.`}
    </Message>
  );
});
