import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { boardId } from '../../engine/ranking';
import { WAKE_UP_LEVELS } from '../../engine/wake-up-levels';
import { MAX_STARS } from '../../engine/wake-up-view';
import { useMessages } from '../../i18n/messages';
import { clearResult, lessonStore } from '../../state/wake-up-game';
import { Stars } from '../../ui/stars';
import { scoreText } from '../../widgets/board-table';
import styles from './level-map.module.css';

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
