import { msg } from '@lingui/core/macro';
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
import { LESSON_TEXTS } from '../lesson-texts';
import styles from './level-map.module.css';
import { Stars } from './stars';

const TERM_NAMES = { first: msg`First term`, second: msg`Second term` };

const TERM_DETAILS = {
  first: msg`Won with quick fingers.`,
  second: msg`Won by thinking. Speed is no use here.`,
};

export function LevelMap(): ReactElement {
  const { t } = useLingui();
  const finished = isPassed(LAST_LEVEL, useBests());
  const term = (name: 'first' | 'second', ids: readonly AnyLevelId[]): ReactElement => (
    <div className={styles.term} data-accent={name === 'first' ? 'yellow' : 'cyan'}>
      <h3>{t(TERM_NAMES[name])}</h3>
      <p>{t(TERM_DETAILS[name])}</p>
      <ol className={styles.map}>
        {ids.map((id) => (
          <LevelTile key={id} id={id} />
        ))}
        {name === 'second' && finished && (
          <li className={styles.ending} data-accent="yellow">
            <Link href="/wake-up/summer">{t`The last day`}</Link>
          </li>
        )}
      </ol>
    </div>
  );
  return (
    <>
      {term('first', FIRST_TERM_IDS)}
      {term('second', SECOND_TERM_IDS)}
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
        {id === 'detention' ? t`Detention` : t`Level ${{ number: id }}`}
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
