import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { boardId, isTimed } from '../../engine/ranking';
import { MAX_STARS } from '../../engine/wake-up/lesson-view';
import {
  LAST_LEVEL,
  SECOND_TERM_IDS,
  WAKE_UP_LEVEL_IDS,
  type AnyLevelId,
} from '../../engine/wake-up/level-ids';
import { scoreText } from '../../shared/scores/board-table';
import styles from './level-map.module.css';
import { useMessages } from './messages';
import { clearResult, isPassed, useBests, useTermSave } from './progress';
import { Stars } from './stars';
import { lessonsIn } from './term-save';

export function LevelMap(): ReactElement {
  const t = useMessages().wakeUp;
  const finished = isPassed(LAST_LEVEL, useBests());
  const term = (name: keyof typeof t.terms, ids: readonly AnyLevelId[]): ReactElement => (
    <div className={styles.term} data-accent={name === 'first' ? 'yellow' : 'cyan'}>
      <h3>{t.terms[name]}</h3>
      <p>{t.termDetails[name]}</p>
      <ol className={styles.map}>
        {ids.map((id) => (
          <LevelTile key={id} id={id} />
        ))}
        {name === 'second' && finished && (
          <li className={styles.ending} data-accent="yellow">
            <Link href="/wake-up/summer">{t.lastDay}</Link>
          </li>
        )}
      </ol>
    </div>
  );
  return (
    <>
      {term('first', WAKE_UP_LEVEL_IDS)}
      {term('second', SECOND_TERM_IDS)}
    </>
  );
}

function LevelTile({ id }: { id: AnyLevelId }): ReactElement {
  const t = useMessages();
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
        {t.wakeUp.levelName(id)}
      </Link>
      <p>{paused ? t.common.paused.title : t.wakeUp.lessons[id].title}</p>
      {!endless && <Stars earned={stars} of={MAX_STARS} />}
      {result > 0 && (
        <p className={styles.best}>
          {t.common.best} {scoreText({ board, points: result }, t)}
        </p>
      )}
    </li>
  );
}
