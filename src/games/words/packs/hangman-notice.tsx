import { useMemo, type ReactElement } from 'react';
import { Message } from '../../../shared/ui/layout';
import { languageName } from './any-language';
import { useMessages } from './messages';
import type { Pack } from './pack-record';
import { hangmanEntries } from './packs';

/** Why hangman leaves out some or all of a pack. Nothing while it can play every word. */
export function HangmanNotice({
  entries,
  language,
}: Pick<Pack, 'entries' | 'language'>): ReactElement | null {
  const { packs: t, language: reader } = useMessages();
  const playable = useMemo(() => hangmanEntries({ entries, language }).length, [entries, language]);
  if (playable === entries.length) return null;
  const name = languageName(language, reader);
  return (
    <Message tone="warning">
      {playable === 0 ? t.noKeys(name) : t.fewKeys(entries.length - playable, name)}
    </Message>
  );
}
