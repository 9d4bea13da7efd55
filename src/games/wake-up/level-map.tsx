import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { boardId } from '../../engine/ranking';
import { MAX_STARS } from '../../engine/wake-up/lesson-view';
import { WAKE_UP_LEVELS } from '../../engine/wake-up/levels';
import { scoreText } from '../../shared/scores/board-table';
import { clearResult, lessonStore } from './lesson-store';
import styles from './level-map.module.css';
import { useMessages } from './messages';
import { Stars } from './stars';

export function LevelMap(): ReactElement {
  const t = useMessages();
  const save = lessonStore.use();
  return (
    <ol className={styles.map}>
      {WAKE_UP_LEVELS.map(({ id, seconds }) => {
        const { stars = 0, result = 0 } = save.bests.find(({ levelId }) => levelId === id) ?? {};
        const endless = seconds === null;
        return (
          <li
            key={id}
            className={endless ? styles.endless : styles.level}
            data-accent={endless ? 'pink' : stars > 0 ? 'green' : 'violet'}
          >
            <Link href={`/wake-up/${id}`} onClick={clearResult}>
              {t.wakeUp.levelName(id)}
            </Link>
            <p>
              {lessonStore.gameIn(save, id)?.outcome === null
                ? t.common.paused.title
                : t.wakeUp.lessons[id].title}
            </p>
            {!endless && <Stars earned={stars} of={MAX_STARS} />}
            {result > 0 && (
              <p className={styles.best}>
                {t.common.best} {scoreText({ board: boardId.wakeUp(id), points: result }, t)}
              </p>
            )}
          </li>
        );
      })}
    </ol>
  );
}
