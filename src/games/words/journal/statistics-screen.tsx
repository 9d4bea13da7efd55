import type { ReactElement } from 'react';
import { WORD_SOURCES } from '../../../engine/rounds/turn';
import { Stat, Stats } from '../../../shared/play/status-bar';
import { Screen } from '../../../shared/screen/screen';
import { Aside, Columns, Panel } from '../../../shared/ui/layout';
import { Progress } from '../../../shared/ui/ranges';
import { wordsStore } from '../run/run-store';
import { useJournal } from './journal-store';
import { useMessages } from './messages';
import styles from './statistics-screen.module.css';

export function StatisticsScreen(): ReactElement {
  const { journal: t, words, common } = useMessages();
  const { tallies, runs, bestStreak } = useJournal();
  const best = wordsStore.use((save) => save.best);
  const total = (key: 'played' | 'won'): number =>
    tallies.reduce((sum, tally) => sum + tally[key], 0);
  const highest = Math.max(1, ...runs.map(({ score }) => score));
  const bySource = WORD_SOURCES.flatMap(
    (source) => tallies.find((tally) => tally.source === source && tally.played > 0) ?? [],
  );

  return (
    <Screen title={t.statistics} accent="cyan" back="/words">
      <Panel accent="green" className={styles.totals}>
        <Stats>
          <Stat label={t.played} value={total('played')} />
          <Stat label={t.won} value={total('won')} />
          <Stat label={words.bestStreak} value={bestStreak} />
          <Stat label={common.best} value={best} />
        </Stats>
      </Panel>
      <Columns>
        <Panel accent="yellow" heading={t.recent}>
          {runs.length === 0 ? (
            <Aside>{t.noRuns}</Aside>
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
        <Panel accent="cyan" heading={t.byCategory}>
          {bySource.length === 0 ? (
            <Aside>{t.noWords}</Aside>
          ) : (
            <ul className={styles.shares}>
              {bySource.map(({ source, played, won }) => (
                <li key={source}>
                  {words.sources[source]}
                  <Progress label={words.sources[source]} share={won / played} />
                  <span>{common.outOf(won, played)}</span>
                </li>
              ))}
            </ul>
          )}
        </Panel>
      </Columns>
    </Screen>
  );
}
