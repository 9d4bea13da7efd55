import { keepLast } from '@/engine/collections';
import type { Way } from '@/engine/questions/kinds';
import { entryKey } from '@/engine/study/cards';
import { stillUnmet, type HomeworkWay } from '@/engine/study/homework-ways';
import {
  outcomesOf,
  study,
  type Study,
  type StudyAction,
  type StudySetup,
  type WordOutcome,
} from '@/engine/study/study';
import { studyClock } from '@/games/study/play/study-clock';
import { isListed } from '@/records/homework/assignments';
import { placedEntries } from '@/records/homework/homework-record';
import {
  keyOfGiven,
  pupilWorkFormat,
  type ReceivedHomework,
  type HomeworkAttempt,
  type PupilWork,
} from '@/records/homework/pupil-work-save';
import { noteStudyMove } from '@/records/journal/answers';
import { inOwnLanguage } from '@/records/packs/own-language';
import { homeworkPackId } from '@/records/packs/pack-ids';
import { adoptAttempts } from '@/records/pupils/adopt-attempts';
import { findPupil, senderOf } from '@/records/pupils/pupils';
import { packMarks, unpackMarks, type Marks } from '@/records/results/marks';
import { earnStars } from '@/records/stars/earn';
import { deliveredIds } from '@/shared/boxes/outbox';
import { newId, newSeed } from '@/shared/browser/chance';
import { gameStore, type GameStore } from '@/shared/play/game-store';
import { languageOf, useSettings } from '@/shared/settings/settings';
import { sealResult } from '../result';

/** What each screen of an attempt is given. */
export interface AttemptProps {
  homework: ReceivedHomework;
  attempt: HomeworkAttempt;
  back: string;
}

/** Three classes' worth, for a tablet that is passed round. */
const ATTEMPTS_KEPT = 100;

export const pupilWork: GameStore<PupilWork, StudySetup, Study, StudyAction> = gameStore({
  game: study,
  format: pupilWorkFormat,
  gamesIn: ({ studies }) => studies,
  withGames: (save, studies) => ({ ...save, studies }),
  keyOf: ({ id }) => id,
  clock: studyClock,
  record: (save, { after }) =>
    after.question ? save : withFinishedWay(save, after.id, outcomesOf(after)),
  onMove(move) {
    const packId = packIdOf(pupilWork.latest().goes.find(({ id }) => id === move.after.id));
    if (packId) noteStudyMove(packId, move);
  },
});

/** Of the pack that the homework leaves with her. A teacher's trial leaves none. */
export const packIdOf = (attempt?: HomeworkAttempt): string | undefined =>
  attempt?.pupilId && homeworkPackId(attempt.pupilId, attempt.homeworkId);

adoptAttempts();

function withAttempt(save: PupilWork, attempt: HomeworkAttempt): PupilWork {
  return { ...save, goes: save.goes.map((one) => (one.id === attempt.id ? attempt : one)) };
}

/** A way that has ended is kept as its marks alone. */
export function withFinishedWay(
  save: PupilWork,
  attemptId: string,
  ended: WordOutcome[],
): PupilWork {
  const attempt = save.goes.find(({ id }) => id === attemptId);
  const homework = attempt && homeworkOf(save, attempt);
  if (!attempt || !homework) return save;
  const outcomes = new Map(ended.map((outcome) => [outcome.word, outcome]));
  const byPlace: Marks = [];
  for (const { entry, place = 0 } of placedEntries(homework.assignment))
    byPlace[place] = outcomes.get(entryKey(entry)) ?? null;
  const marks = packMarks(Array.from(byPlace, (mark) => mark ?? null));
  return {
    ...withAttempt(save, { ...attempt, marks: [...attempt.marks, marks] }),
    studies: save.studies.filter(({ id }) => id !== attemptId),
  };
}

/** Undefined once every way has been played. */
export const nextWay = (
  { assignment }: ReceivedHomework,
  attempt: HomeworkAttempt,
): HomeworkWay | undefined => assignment.ways[attempt.marks.length];

/** For each way, a mark in each entry's place. */
export const marksIn = ({ marks }: HomeworkAttempt): Marks[] =>
  marks.map((packed) => unpackMarks(packed, packed.split('\n').length));

/** Her own, if her slip has brought it. */
export function homeworkOf(
  { given }: PupilWork,
  { homeworkId, pupilId }: Pick<HomeworkAttempt, 'homeworkId' | 'pupilId'>,
): ReceivedHomework | undefined {
  const all = given.filter(({ id }) => id === homeworkId);
  return all.find((one) => one.pupilId === pupilId) ?? all.find((one) => !one.pupilId);
}

const dateOf = ({ assignment }: ReceivedHomework): number =>
  assignment.editedAt ?? assignment.setAt;

/** Her own copy of what a link offers, unless the link has since been corrected, closed or opened again. */
export function latestFor(
  { given }: PupilWork,
  offered: ReceivedHomework,
  pupilId: string,
): ReceivedHomework {
  const own = given.find((one) => one.id === offered.id && one.pupilId === pupilId);
  return own && !offered.assignment.isClosed && dateOf(own) >= dateOf(offered) ? own : offered;
}

/** What an attempt is asked, as text to compare. */
function wordsIn(work: PupilWork, attemptId: string): string {
  const attempt = work.goes.find(({ id }) => id === attemptId);
  const entries = attempt && homeworkOf(work, attempt)?.assignment.list.entries;
  return JSON.stringify(entries?.map(({ word, hint, wrong }) => [word, hint, wrong]));
}

/** Keeps homework, unless the device has a later correction. A way that is under way starts again if its words have changed. */
export function receive(homework: ReceivedHomework): void {
  const before = pupilWork.latest().given.find((one) => keyOfGiven(one) === keyOfGiven(homework));
  const forWhom = homework.assignment.forWhom ?? before?.assignment.forWhom;
  const next = { ...homework, assignment: { ...homework.assignment, forWhom } };
  if (before && (dateOf(before) > dateOf(next) || JSON.stringify(before) === JSON.stringify(next)))
    return;
  pupilWork.update((save) => {
    const given = [...save.given.filter((one) => keyOfGiven(one) !== keyOfGiven(next)), next];
    const isUnchanged = ({ id }: Study): boolean =>
      wordsIn(save, id) === wordsIn({ ...save, given }, id);
    return { ...save, given, studies: save.studies.filter(isUnchanged) };
  });
}

/** The keys of the words that she has not seen before this attempt: all, unless it is a second one. */
function wordsNewIn({ id, assignment }: ReceivedHomework, attempt: HomeworkAttempt): string[] {
  const isEarlier = (one: HomeworkAttempt): boolean =>
    one.id !== attempt.id &&
    one.homeworkId === id &&
    one.pupilId === attempt.pupilId &&
    one.name === attempt.name;
  return pupilWork.latest().goes.some(isEarlier) ? [] : assignment.list.entries.map(entryKey);
}

export function beginWay(homework: ReceivedHomework, attempt: HomeworkAttempt, way: Way): void {
  const { list, supports, ways } = homework.assignment;
  const settings = useSettings.getState();
  const timed = !(supports.noClock || settings.noClock);
  const own = inOwnLanguage(list, languageOf(settings));
  const played = ways.slice(0, attempt.marks.length);
  const newWords = stillUnmet(wordsNewIn(homework, attempt), own, played);
  pupilWork.start({ id: attempt.id, way, list: own, newWords, timed, seed: newSeed() });
}

/** Only an attempt that the server has stored may be dropped: of any other, this may be the only copy. */
function withoutOldDelivered(attempts: HomeworkAttempt[]): HomeworkAttempt[] {
  const delivered = deliveredIds();
  return keepLast(attempts, ATTEMPTS_KEPT, ({ id }) => !delivered.has(id));
}

/** The child's unfinished attempt at this homework, or else a new one. */
export function beginAttempt(
  offered: ReceivedHomework,
  who: Pick<HomeworkAttempt, 'name' | 'pupilId' | 'isTrial'>,
): HomeworkAttempt {
  receive(offered);
  const homework =
    homeworkOf(pupilWork.latest(), { homeworkId: offered.id, pupilId: who.pupilId }) ?? offered;
  const isOwn = ({ homeworkId, pupilId, name }: HomeworkAttempt): boolean =>
    homeworkId === homework.id && pupilId === who.pupilId && name === who.name;
  const unfinished = pupilWork
    .latest()
    .goes.find((attempt) => isOwn(attempt) && nextWay(homework, attempt));
  if (unfinished) return unfinished;

  const attempt = { ...who, id: newId(), homeworkId: homework.id, marks: [], sealed: null };
  pupilWork.update((save) => {
    const attempts = withoutOldDelivered([...save.goes, attempt]);
    const kept = new Set(attempts.flatMap(({ id, homeworkId }) => [id, homeworkId]));
    return {
      ...save,
      goes: attempts,
      given: save.given.filter(
        ({ id, assignment }) => kept.has(id) || isListed(assignment, Date.now()),
      ),
      studies: save.studies.filter(({ id }) => kept.has(id)),
    };
  });
  const way = nextWay(homework, attempt);
  if (way && way !== 'wake-up') beginWay(homework, attempt, way);
  return attempt;
}

/** Sealed once and kept, so that every sending and every link holds the same bytes. */
export function sealAttempt(homework: ReceivedHomework, attempt: HomeworkAttempt): void {
  const [{ publicKey }, pupil] = [homework.assignment, findPupil(attempt.pupilId)];
  const about = {
    id: attempt.id,
    name: attempt.name,
    at: Date.now(),
    sender: pupil && senderOf(pupil, publicKey),
  };
  const sealed = sealResult(about, marksIn(attempt), publicKey);
  pupilWork.update((save) => withAttempt(save, { ...attempt, isTrial: undefined, sealed }));
  if (pupil) earnStars('homework', homework.id);
}
