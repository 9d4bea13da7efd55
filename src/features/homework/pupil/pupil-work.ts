import { typedKey } from '@/engine/people/name-match';
import type { Way } from '@/engine/study/cards';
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
const GOES_KEPT = 100;

export const pupilWork = gameStore({
  game: study,
  format: pupilWorkFormat,
  gamesIn: ({ studies }) => studies,
  withGames: (save, studies) => ({ ...save, studies }),
  keyOf: ({ id }) => id,
  clock: studyClock,
  record: (save, { after }) => (after.question ? save : withEnded(save, after)),
});

function withGo(save: PupilWork, go: HomeworkAttempt): PupilWork {
  return { ...save, goes: save.goes.map((one) => (one.id === go.id ? go : one)) };
}

/** A way that has ended is kept as its marks alone. */
function withEnded(save: PupilWork, ended: Study): PupilWork {
  const go = save.goes.find(({ id }) => id === ended.id);
  const given = save.given.find(({ id }) => id === go?.homeworkId);
  if (!go || !given) return save;
  const outcomes = new Map(outcomesOf(ended).map((outcome) => [outcome.word, outcome]));
  const marks = packMarks(
    given.assignment.list.entries.map(({ word }) => outcomes.get(word) ?? null),
  );
  return {
    ...withGo(save, { ...go, marks: [...go.marks, marks] }),
    studies: save.studies.filter(({ id }) => id !== ended.id),
  };
}

/** Undefined once every way has been played. */
export const nextWay = ({ assignment }: ReceivedHomework, go: HomeworkAttempt): Way | undefined =>
  assignment.ways[go.marks.length];

export const marksIn = ({ assignment }: ReceivedHomework, go: HomeworkAttempt): Marks[] =>
  go.marks.map((packed) => unpackMarks(packed, assignment.list.entries.length));

export function beginWay(
  { assignment: { list, supports } }: ReceivedHomework,
  go: HomeworkAttempt,
  way: Way,
): void {
  const timed = !(supports.noClock || useSettings.getState().noClock);
  pupilWork.start({ id: go.id, way, list, timed, seed: newSeed() });
}

/** Only a go that the server has stored may be dropped: of any other, this may be the only copy. */
function withinCap(goes: HomeworkAttempt[]): HomeworkAttempt[] {
  const delivered = deliveredIds();
  return goes.filter(({ id }, at) => at >= goes.length - GOES_KEPT || !delivered.has(id));
}

/** The child's unfinished go at this homework, or else a new one. */
export function beginAttempt(given: ReceivedHomework, name: string): HomeworkAttempt {
  const isOwn = (go: HomeworkAttempt): boolean =>
    go.homeworkId === given.id && typedKey(go.name) === typedKey(name);
  const unfinished = pupilWork.latest().goes.find((go) => isOwn(go) && nextWay(given, go));
  if (unfinished) return unfinished;

  const go = { id: newId(), homeworkId: given.id, name, marks: [], sealed: null };
  pupilWork.update((save) => {
    const goes = withinCap([...save.goes, go]);
    const kept = new Set(goes.flatMap(({ id, homeworkId }) => [id, homeworkId]));
    return {
      ...save,
      goes,
      given: [...save.given.filter(({ id }) => id !== given.id && kept.has(id)), given],
      studies: save.studies.filter(({ id }) => kept.has(id)),
    };
  });
  const way = nextWay(given, go);
  if (way) beginWay(given, go, way);
  return go;
}

/** Sealed once and kept, so that every sending and every link holds the same bytes. */
export function sealAttempt(given: ReceivedHomework, go: HomeworkAttempt): void {
  const about = { id: go.id, name: go.name, at: Date.now() };
  const sealed = sealResult(about, marksIn(given, go), given.assignment.publicKey);
  pupilWork.update((save) => withGo(save, { ...go, sealed }));
}
