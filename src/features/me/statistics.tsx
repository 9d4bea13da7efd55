import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { WORD_SOURCES } from '@/engine/rounds/turn';
import { wordsFormat } from '@/games/words/run/words-save';
import { useJournal } from '@/records/journal/journal-store';
import { Stat, Stats } from '@/shared/play/status-bar';
import { SOURCE_NAMES } from '@/shared/settings/source-names';
import { savedStore } from '@/shared/storage/saved-store';
import { Aside, Columns, Panel } from '@/shared/ui/layout';
import { Progress } from '@/shared/ui/ranges';
import styles from './statistics.module.css';

export function Statistics(): ReactElement {
  const { t } = useLingui();
  const { tallies, runs, bestStreak } = useJournal();
  const best = savedStore(wordsFormat).use((save) => save.best);
  const total = (key: 'played' | 'won'): number =>
    tallies.reduce((sum, tally) => sum + tally[key], 0);
  const highest = Math.max(1, ...runs.map(({ score }) => score));
  const bySource = WORD_SOURCES.flatMap(
    (source) => tallies.find((tally) => tally.source === source && tally.played > 0) ?? [],
  );

  return (
    <>
      <Panel accent="green" className={styles.totals}>
        <Stats>
          <Stat label={t`Words played`} value={total('played')} />
          <Stat label={t`Words won`} value={total('won')} />
          <Stat label={t`Top streak`} value={bestStreak} />
          <Stat label={t`Best`} value={best} />
        </Stats>
      </Panel>
      <Columns>
        <Panel accent="yellow" heading={t`Recent scores`}>
          {runs.length === 0 ? (
            <Aside>{t`Finish a run, and its score appears here.`}</Aside>
          ) : (
            <ol className={styles.bars}>
              {runs.map(({ id, score }) => (
                <li key={id} style={{ '--share': score / highest }}>
                  {score}
                </li>
              ))}
            </ol>
          )}
        </Panel>
        <Panel accent="cyan" heading={t`Wins by category`}>
          {bySource.length === 0 ? (
            <Aside>{t`Play a word, and it is counted here.`}</Aside>
          ) : (
            <ul className={styles.shares}>
              {bySource.map(({ source, played, won }) => (
                <li key={source}>
                  {t(SOURCE_NAMES[source])}
                  <Progress label={t(SOURCE_NAMES[source])} share={won / played} />
                  <span dir="ltr">{`${won} / ${played}`}</span>
                </li>
              ))}
            </ul>
          )}
        </Panel>
      </Columns>
    </>
  );
}
