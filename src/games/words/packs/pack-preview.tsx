import type { ReactElement } from 'react';
import type { LanguageTag } from '../../../engine/languages';
import { givesAway } from '../../../engine/rounds/hints';
import type { PackEntry } from '../../../engine/words/cards';
import { Aside, Lines } from '../../../shared/ui/layout';
import { useMessages } from './messages';
import styles from './pack-preview.module.css';

const WORDS_SHOWN = 100;

interface PackPreviewProps {
  entries: PackEntry[];
  language: LanguageTag;
  hintLanguage: LanguageTag;
}

export function PackPreview({ entries, language, hintLanguage }: PackPreviewProps): ReactElement {
  const t = useMessages().packs;
  if (entries.length === 0) return <Aside>{t.nothingYet}</Aside>;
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
                {givesAway(hint, word) && <small>{t.hintHidden}</small>}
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
      {entries.length > WORDS_SHOWN && <Aside>{t.andMore(entries.length - WORDS_SHOWN)}</Aside>}
    </div>
  );
}
