import { typedKey } from '@/engine/people/name-match';
import type { Way } from '@/engine/questions/kinds';
import { entryKey } from '@/engine/study/cards';
import { outcomesOf, study, type Study } from '@/engine/study/study';
import { studyClock } from '@/games/study/play/study-clock';
import {
  pupilWorkFormat,
  type ReceivedHomework,
  type HomeworkAttempt,
  type PupilWork,
} from '@/records/homework/pupil-work-save';
import { packMarks, unpackMarks, type Marks } from '@/records/results/marks';
import { deliveredIds } from '@/shared/boxes/outbox';
import { newId, newSeed } from '@/shared/browser/chance';
import { gameStore } from '@/shared/play/game-store';
import { useSettings } from '@/shared/settings/settings';
import { sealResult } from '../result';

/** Three classes' worth, for a tablet that is passed round. */
const ATTEMPTS_KEPT = 100;

export const pupilWork = gameStore({
  game: study,
  format: pupilWorkFormat,
  gamesIn: ({ studies }) => studies,
  withGames: (save, studies) => ({ ...save, studies }),
  keyOf: ({ id }) => id,
  clock: studyClock,
  record: (save, { after }) => (after.question ? save : withFinishedWay(save, after)),
});

function withAttempt(save: PupilWork, attempt: HomeworkAttempt): PupilWork {
  return { ...save, goes: save.goes.map((one) => (one.id === attempt.id ? attempt : one)) };
}

/** A way that has ended is kept as its marks alone. */
function withFinishedWay(save: PupilWork, ended: Study): PupilWork {
  const attempt = save.goes.find(({ id }) => id === ended.id);
  const homework = save.given.find(({ id }) => id === attempt?.homeworkId);
  if (!attempt || !homework) return save;
  const outcomes = new Map(outcomesOf(ended).map((outcome) => [outcome.word, outcome]));
  const marks = packMarks(
    homework.assignment.list.entries.map((entry) => outcomes.get(entryKey(entry)) ?? null),
  );
  return {
    ...withAttempt(save, { ...attempt, marks: [...attempt.marks, marks] }),
    studies: save.studies.filter(({ id }) => id !== ended.id),
  };
}

/** Undefined once every way has been played. */
export const nextWay = (
  { assignment }: ReceivedHomework,
  attempt: HomeworkAttempt,
): Way | undefined => assignment.ways[attempt.marks.length];

export const marksIn = ({ assignment }: ReceivedHomework, attempt: HomeworkAttempt): Marks[] =>
  attempt.marks.map((packed) => unpackMarks(packed, assignment.list.entries.length));

export function beginWay(
  { assignment: { list, supports } }: ReceivedHomework,
  attempt: HomeworkAttempt,
  way: Way,
): void {
  const timed = !(supports.noClock || useSettings.getState().noClock);
  pupilWork.start({ id: attempt.id, way, list, timed, seed: newSeed() });
}

/** Only an attempt that the server has stored may be dropped: of any other, this may be the only copy. */
function withoutOldDelivered(attempts: HomeworkAttempt[]): HomeworkAttempt[] {
  const delivered = deliveredIds();
  return attempts.filter(
    ({ id }, at) => at >= attempts.length - ATTEMPTS_KEPT || !delivered.has(id),
  );
}

/** The child's unfinished attempt at this homework, or else a new one. */
export function beginAttempt(homework: ReceivedHomework, name: string): HomeworkAttempt {
  const isOwn = (attempt: HomeworkAttempt): boolean =>
    attempt.homeworkId === homework.id && typedKey(attempt.name) === typedKey(name);
  const unfinished = pupilWork
    .latest()
    .goes.find((attempt) => isOwn(attempt) && nextWay(homework, attempt));
  if (unfinished) return unfinished;

  const attempt = { id: newId(), homeworkId: homework.id, name, marks: [], sealed: null };
  pupilWork.update((save) => {
    const attempts = withoutOldDelivered([...save.goes, attempt]);
    const kept = new Set(attempts.flatMap(({ id, homeworkId }) => [id, homeworkId]));
    return {
      ...save,
      goes: attempts,
      given: [...save.given.filter(({ id }) => id !== homework.id && kept.has(id)), homework],
      studies: save.studies.filter(({ id }) => kept.has(id)),
    };
  });
  const way = nextWay(homework, attempt);
  if (way) beginWay(homework, attempt, way);
  return attempt;
}

/** Sealed once and kept, so that every sending and every link holds the same bytes. */
export function sealAttempt(homework: ReceivedHomework, attempt: HomeworkAttempt): void {
  const about = { id: attempt.id, name: attempt.name, at: Date.now() };
  const sealed = sealResult(about, marksIn(homework, attempt), homework.assignment.publicKey);
  pupilWork.update((save) => withAttempt(save, { ...attempt, sealed }));
}
