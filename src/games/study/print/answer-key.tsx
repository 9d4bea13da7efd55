import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { directionOf, type Printout } from './printout';
import styles from './sheets.module.css';
import { Worksheet } from './worksheet';

/** Each word with all that the pack has for it: to mark from, or to read out as a dictation. */
export function AnswerKey({ printout }: { printout: Printout }): ReactElement {
  const { t } = useLingui();
  const { entries, language, hintLanguage = language } = printout;
  const hasClues = entries.some(({ hint, picture }) => hint || picture);
  const hasSentences = entries.some(({ sentence }) => sentence);
  const spellings = entries.map(({ word, also = [] }) => [word, ...also].join(' / '));
  const direction = directionOf(printout);

  return (
    <Worksheet printout={printout} title={t`Answers`}>
      {hasClues || hasSentences ? (
        <table className={styles.key} dir={direction}>
          <thead>
            <tr>
              <th scope="col">{t`Word`}</th>
              {hasClues && <th scope="col">{t`Hint`}</th>}
              {hasSentences && <th scope="col">{t`Sentence`}</th>}
            </tr>
          </thead>
          <tbody lang={language}>
            {entries.map(({ word, hint, picture, sentence }, at) => (
              <tr key={word}>
                <th scope="row">
                  <bdi>{spellings[at]}</bdi>
                </th>
                {hasClues && (
                  <td lang={hintLanguage}>
                    {picture && <span className={styles.picture}>{picture} </span>}
                    <bdi>{hint}</bdi>
                  </td>
                )}
                {hasSentences && <td dir="auto">{sentence}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <ol className={styles.bareKey} lang={language} dir={direction}>
          {spellings.map((spelling) => (
            <li key={spelling}>
              <bdi>{spelling}</bdi>
            </li>
          ))}
        </ol>
      )}
    </Worksheet>
  );
}
