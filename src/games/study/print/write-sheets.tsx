import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { characters } from '@/engine/letters';
import { Paper } from '@/shared/paper/paper';
import { Message } from '@/shared/ui/layout';
import { AnswerKey } from './answer-key';
import { Note } from './note';
import { directionOfPack, notesByWord, pagesOf, type Printout } from './printout';
import styles from './sheets.module.css';
import { Worksheet } from './worksheet';

/** A child's handwriting is wide, so longer words get fewer tries. */
function triesFor(longest: number): number[] {
  return longest <= 11 ? [1, 2, 3] : longest <= 18 ? [1, 2] : [1];
}

/** Two lines of a row. */
const MAX_LENGTH = 60;

const suitsWriting = (word: string): boolean =>
  /\p{L}/u.test(word) && characters(word).length <= MAX_LENGTH;

export function WriteSheets({ printout }: { printout: Printout }): ReactElement {
  const { t } = useLingui();
  const entries = printout.entries.filter(({ word }) => suitsWriting(word));
  const left = printout.entries.length - entries.length;
  return (
    <>
      {left > 0 && (
        <Message tone="warning">{t`${plural({ answers: left }, { one: '# answer is', other: '# answers are' })} left out: numbers and long answers do not suit this sheet. The cards have them all.`}</Message>
      )}
      {entries.length > 0 && <WritePages printout={{ ...printout, entries }} />}
    </>
  );
}

/** Look, cover, write, check. */
function WritePages({ printout }: { printout: Printout }): ReactElement {
  const { t } = useLingui();
  const pages = pagesOf([...notesByWord(printout.entries)]);
  return (
    <Paper>
      {pages.map((entries, at) => {
        const longest = Math.max(...entries.map(([word]) => characters(word).length));
        const tries = triesFor(longest);
        return (
          <Worksheet
            key={at}
            whole
            signed
            printout={printout}
            title={t`Look, cover, write`}
            page={[at, pages.length]}
            task={t`Look at the word and say it. Cover it, write it, then check it.`}
          >
            <table
              className={styles.write}
              dir={directionOfPack(printout)}
              data-long={longest > 28}
              style={{ '--rows': entries.length }}
            >
              <thead>
                <tr>
                  <th scope="col">{t`Look`}</th>
                  {tries.map((one) => (
                    <th key={one} scope="col">
                      {t`Try ${one}`}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody lang={printout.language}>
                {entries.map(([word, note]) => (
                  <tr key={word}>
                    <th scope="row">
                      <bdi>{word}</bdi>
                      <Note>{note}</Note>
                    </th>
                    {tries.map((one) => (
                      <td key={one} />
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </Worksheet>
        );
      })}
      {printout.withAnswers && <AnswerKey printout={printout} />}
    </Paper>
  );
}
