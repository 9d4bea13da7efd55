import type { Day } from '../day';
import { judgeName } from '../people/name-match';
import type { Person } from '../people/people';
import { standingOf, type Recall, type Review, type Standing } from '../practice';
import { NO_IDEA } from '../rounds/typed';
import { verdictOf, type FaceQuestion } from './questions';

/** How well one person's name is remembered. A day is null where it is not on record. */
export interface Memory extends Review {
  personId: string;
  metOn: Day | null;
  missedOn: Day | null;
  /** When the name was last given from the face alone. A miss clears it. */
  namedOn: Day | null;
  /** The classmates they were mistaken for, until the two have been told apart. */
  mistakenFor: string[];
}

/** The day by which to know a class, and the day on which that was set. */
export interface Goal {
  from: Day;
  by: Day;
}

/** The practice history of the class with this id. */
export interface Practice {
  id: string;
  memories: Memory[];
  goal: Goal | null;
}

/** What one answer says about a person's name. */
export interface NameAnswer {
  personId: string;
  recall: Recall;
  named: boolean;
  mistakenFor: string | null;
  /** The faces from among which theirs was rightly picked. */
  toldFrom: string[];
}

const MOST_CONFUSIONS = 2;

/** For a name said aloud, and marked by whoever said it. */
export function selfMarkedAnswer(personId: string, knew: boolean): NameAnswer {
  const recall = knew ? 'unaided' : 'missed';
  return { personId, recall, named: knew, mistakenFor: null, toldFrom: [] };
}

/** Null until the question has been answered. Only a name typed exactly counts in full. */
export function answerTo(question: FaceQuestion, everyone: readonly Person[]): NameAnswer | null {
  const verdict = verdictOf(question);
  if (!verdict) return null;
  const { personId, kind } = question;
  if (verdict === 'wrong')
    return { ...selfMarkedAnswer(personId, false), mistakenFor: takenFor(question, everyone) };
  return {
    personId,
    recall: kind === 'type' && verdict === 'right' ? 'unaided' : 'helped',
    named: kind === 'type',
    mistakenFor: null,
    toldFrom: kind === 'pick' ? question.options : [],
  };
}

/** Whom the answer mistook the person for. A typed name that two classmates share gives nobody. */
function takenFor(question: FaceQuestion, everyone: readonly Person[]): string | null {
  if (question.kind !== 'type') return question.kind === 'pick' ? question.picked : null;
  if (question.typed === NO_IDEA) return null;
  const [one, another] = everyone.filter(
    (other) => judgeName(question.typed, other, everyone) === 'right',
  );
  return one?.photoId && !another ? one.id : null;
}

/** The memory after an answer, given what the scheduler made of it. */
export function memoryAfter(
  before: Memory | undefined,
  answer: NameAnswer,
  review: Review,
  day: Day,
): Memory {
  const { personId, named, mistakenFor, toldFrom } = answer;
  const stillConfused = (before?.mistakenFor ?? []).filter(
    (id) => id !== mistakenFor && !toldFrom.includes(id),
  );
  return {
    ...review,
    personId,
    metOn: before ? before.metOn : day,
    missedOn: review.missed ? day : (before?.missedOn ?? null),
    namedOn: named ? day : review.missed ? null : (before?.namedOn ?? null),
    mistakenFor: stillConfused.concat(mistakenFor ?? []).slice(-MOST_CONFUSIONS),
  };
}

/** A name is known once it has been recalled on a later day than it was met or last missed. */
export function nameStanding(memory: Memory | undefined): Standing {
  if (!memory) return 'new';
  const { metOn, missedOn, namedOn } = memory;
  const learntOn = missedOn ?? metOn;
  // The first release kept no days, so only the scheduler can say.
  if (learntOn === null) return standingOf(memory);
  return namedOn !== null && namedOn > learntOn ? 'known' : 'shaky';
}

export const isKnown = (memory: Memory): boolean => nameStanding(memory) === 'known';

/** Getting it right a minute later does not count: a miss stands until it is named on a later day. */
export function wasMissed({ missed, missedOn, namedOn }: Memory): boolean {
  return missed || (missedOn !== null && (namedOn === null || namedOn <= missedOn));
}

export function memoriesByPerson(memories: readonly Memory[]): Map<string, Memory> {
  return new Map(memories.map((memory) => [memory.personId, memory]));
}
