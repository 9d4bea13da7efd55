import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { LanguageTag } from '@/engine/languages';
import { Aside } from '@/shared/ui/layout';

interface CodePageNoteProps {
  /** Null for Unicode, which needs no note. */
  codePage: string | null;
  language: LanguageTag;
}

/**
 * Says that a file's letters were guessed from a language, and how to end the guessing. It is
 * no warning: this is how Excel saves a CSV, and the guess is nearly always right.
 */
export function CodePageNote({ codePage, language }: CodePageNoteProps): ReactElement | null {
  const { t, i18n } = useLingui();
  if (!codePage) return null;
  const names = new Intl.DisplayNames(i18n.locale, { type: 'language' });
  const name = names.of(new Intl.Locale(language).language) ?? language;
  return (
    <div role="status">
      <Aside>
        {t`This file does not say which letters it uses, so it was read as ${{ language: name }} (${codePage}). If some letters look wrong, save it as “CSV UTF-8” and add it again, or copy and paste the list.`}
      </Aside>
    </div>
  );
}
