import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { LanguageTag } from '@/engine/languages';
import { givesAway } from '@/engine/rounds/hints';
import type { PackEntry } from '@/engine/study/cards';
import { Aside, Lines } from '@/shared/ui/layout';
import styles from './pack-preview.module.css';

const WORDS_SHOWN = 100;

interface PackPreviewProps {
  entries: PackEntry[];
  language: LanguageTag;
  hintLanguage: LanguageTag;
}

export function PackPreview({ entries, language, hintLanguage }: PackPreviewProps): ReactElement {
  const { t } = useLingui();
  if (entries.length === 0) return <Aside>{t`Your words will appear here.`}</Aside>;
  const shown = entries.slice(0, WORDS_SHOWN);
  const isBare = shown.every(({ hint, sentence, also }) => !hint && !sentence && !also);
  return (
    <div className={isBare ? styles.bare : styles.entries}>
      <Lines>
        {shown.map(({ word, hint, also, sentence, picture }) => (
          <li key={word}>
            <p lang={language}>
              {picture && `${picture} `}
              <b dir="auto">{word}</b>
              {also && <small dir="auto">{also.join(', ')}</small>}
            </p>
            {!isBare && (
              <p>
                <bdi lang={hintLanguage}>{hint}</bdi>
                {givesAway(hint, word) && (
                  <small>{t`(This hint has the word in it, so it will not be shown.)`}</small>
                )}
                {sentence && (
                  <small lang={language} dir="auto">
                    <q>{sentence}</q>
                  </small>
                )}
              </p>
            )}
          </li>
        ))}
      </Lines>
      {entries.length > WORDS_SHOWN && (
        <Aside>{t`And ${plural({ words: entries.length - WORDS_SHOWN }, { one: '# more word', other: '# more words' })}.`}</Aside>
      )}
    </div>
  );
}
