import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { sharesRight } from '@/engine/room/board/board';
import { lessonInTurns, nudgesFor } from '@/engine/room/together/in-turns';
import type { SharedLesson } from '@/engine/room/together/together-rules';
import { isAwake } from '@/engine/wake-up/lesson';
import { sleepinessOf } from '@/engine/wake-up/lesson-view';
import { StudentArt } from '@/shared/avatars/student-art';
import { classmate } from '@/shared/avatars/students';
import { useAfter } from '../delays';
import { LessonStage } from '../games/together/lesson-stage';
import type { BoardGame } from './board-save';
import styles from './lesson.module.css';

/** The classroom is seen as it was, and then the turn's nudges land. */
const LANDING_MS = 1200;

const sharesOf = ({ log, teams }: BoardGame): (number | null)[] =>
  sharesRight(log, teams.length > 0);

function lessonAfter(game: BoardGame, turns: number, isOver = false): SharedLesson {
  const shares = sharesOf(game).slice(0, turns);
  return lessonInTurns({ seed: game.seed, count: game.log.rounds.length, shares, isOver });
}

/** The classroom between two questions, and at the end. */
export function LessonTurn({ game }: { game: BoardGame }): ReactElement {
  const { t } = useLingui();
  const hasLanded = useAfter(LANDING_MS);
  const { marked, rounds, step } = game.log;
  const turns = hasLanded ? marked.length : Math.max(0, marked.length - 1);
  const nudges = nudgesFor(sharesOf(game).at(-1) ?? null);
  const isOver = step === 'ended';
  return (
    <>
      {!isOver && (
        <p className={styles.news} role="status">
          {marked.length === 0
            ? t`Right answers earn nudges. Keep every desk above its line!`
            : t`The class gave ${plural(nudges, { one: '# nudge', other: '# nudges' })}.`}
        </p>
      )}
      <LessonStage
        lesson={lessonAfter(game, turns, isOver && hasLanded)}
        progress={turns / rounds.length}
      />
    </>
  );
}

/** The same desks in small, while a question has the stage. */
export function Sleepers({ game }: { game: BoardGame }): ReactElement {
  const { t } = useLingui();
  const { marked, step } = game.log;
  const { students } = lessonAfter(game, marked.length - Number(step === 'revealed'));
  const awake = students.filter(isAwake).length;
  return (
    <div
      className={styles.sleepers}
      role="img"
      aria-label={t`Awake: ${awake} of ${{ desks: students.length }}`}
    >
      {students.map(({ who, energy }) => (
        <StudentArt key={who} student={classmate(who)} look={sleepinessOf(energy)} />
      ))}
    </div>
  );
}
