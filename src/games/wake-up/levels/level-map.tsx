import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { boardId, isTimed } from '@/engine/ranking';
import { MAX_STARS } from '@/engine/wake-up/lesson-view';
import {
  LAST_LEVEL,
  SECOND_TERM_IDS,
  FIRST_TERM_IDS,
  type AnyLevelId,
} from '@/engine/wake-up/level-ids';
import { clearResult, isPassed, useBests, useTermSave } from '@/records/wake-up/progress';
import { lessonsIn } from '@/records/wake-up/term-save';
import { scoreText } from '@/shared/scores/board-table';
import { levelName, LESSON_TEXTS } from '../lesson-texts';
import styles from './level-map.module.css';
import { Stars } from './stars';

export function LevelMap(): ReactElement {
  const { t } = useLingui();
  const finished = isPassed(LAST_LEVEL, useBests());
  const tileOf = (id: AnyLevelId): ReactElement => <LevelTile key={id} id={id} />;
  return (
    <>
      <div className={styles.term} data-accent="yellow">
        <h3>{t`First term`}</h3>
        <p>{t`Won with quick fingers.`}</p>
        <ol className={styles.map}>{FIRST_TERM_IDS.map(tileOf)}</ol>
      </div>
      <div className={styles.term} data-accent="cyan">
        <h3>{t`Second term`}</h3>
        <p>{t`Won by thinking. Speed is no use here.`}</p>
        <ol className={styles.map}>
          {SECOND_TERM_IDS.map(tileOf)}
          {finished && (
            <li className={styles.ending} data-accent="yellow">
              <Link href="/wake-up/summer">{t`The last day`}</Link>
            </li>
          )}
        </ol>
      </div>
    </>
  );
}

function LevelTile({ id }: { id: AnyLevelId }): ReactElement {
  const { t } = useLingui();
  const { stars = 0, result = 0 } = useBests().find(({ levelId }) => levelId === id) ?? {};
  const paused = useTermSave(id, (save) =>
    lessonsIn(save).some(({ setup, outcome }) => setup.levelId === id && !outcome),
  );
  const board = boardId.wakeUp(id);
  const endless = isTimed(board);
  return (
    <li
      className={endless ? styles.endless : styles.level}
      data-accent={endless ? 'pink' : stars > 0 ? 'green' : 'violet'}
    >
      <Link href={`/wake-up/${id}`} onClick={clearResult}>
        {t(levelName(id))}
      </Link>
      <p>{paused ? t`Paused` : t(LESSON_TEXTS[id].title)}</p>
      {!endless && <Stars earned={stars} of={MAX_STARS} />}
      {result > 0 && (
        <p className={styles.best}>
          {t`Best`} {scoreText({ board, points: result })}
        </p>
      )}
    </li>
  );
}
