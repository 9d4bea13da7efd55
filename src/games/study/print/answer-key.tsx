import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { entryKey, type PackEntry } from '@/engine/study/cards';
import { Note } from './note';
import { directionOfPack, type Printout } from './printout';
import styles from './sheets.module.css';
import { Worksheet } from './worksheet';

/** Each word with all that the pack has for it: to mark from, or to read out as a dictation. */
export function AnswerKey({ printout }: { printout: Printout }): ReactElement {
  const { t } = useLingui();
  const { entries, language, hintLanguage = language } = printout;
  const hasClues = entries.some(({ hint, picture, image }) => hint || picture || image);
  const hasSentences = entries.some(({ sentence }) => sentence);
  const answer = ({ word, also = [], note }: PackEntry): ReactElement => (
    <>
      <bdi>{[word, ...also].join(' / ')}</bdi>
      <Note>{note}</Note>
    </>
  );
  const direction = directionOfPack(printout);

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
            {entries.map((entry) => (
              <tr key={entryKey(entry)}>
                <th scope="row">{answer(entry)}</th>
                {hasClues && (
                  <td lang={hintLanguage}>
                    {entry.picture && <span className={styles.picture}>{entry.picture} </span>}
                    <bdi>{entry.hint || entry.image?.description}</bdi>
                  </td>
                )}
                {hasSentences && <td dir="auto">{entry.sentence}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <ol className={styles.bareKey} lang={language} dir={direction}>
          {entries.map((entry) => (
            <li key={entryKey(entry)}>{answer(entry)}</li>
          ))}
        </ol>
      )}
    </Worksheet>
  );
}
