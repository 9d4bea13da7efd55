import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { characters } from '@/engine/letters';
import { Paper } from '@/shared/paper/paper';
import { AnswerKey } from './answer-key';
import { directionOf, pagesOf, type Printout } from './printout';
import styles from './sheets.module.css';
import { Worksheet } from './worksheet';

/** A child's handwriting is wide, so longer words get fewer tries. */
function triesFor(longest: number): number[] {
  return longest <= 11 ? [1, 2, 3] : longest <= 18 ? [1, 2] : [1];
}

/** Look, cover, write, check. */
export function WriteSheets({ printout }: { printout: Printout }): ReactElement {
  const { t } = useLingui();
  const pages = pagesOf(printout.entries);
  return (
    <Paper>
      {pages.map((entries, at) => {
        const longest = Math.max(...entries.map(({ word }) => characters(word).length));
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
              dir={directionOf(printout)}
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
                {entries.map(({ word }) => (
                  <tr key={word}>
                    <th scope="row">
                      <bdi>{word}</bdi>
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
