import { deal } from './deck';
import type { Person, SchoolClass } from './people';
import { byPerson, kindFor, urgencyOf, type Memory } from './practice';
import { answer, ask, canPickAmong, canSpell, verdictOf, type Question } from './questions';
import { below, type Seed } from './random';
import type { ClassMode } from './settings';

export interface Result {
  personId: string;
  won: boolean;
}

export interface ClassGameSetup {
  id: string;
  mode: ClassMode;
  /** Set for a replay, which deals only these people and ends when each has been got right. */
  only: string[] | null;
}

/** One sitting of one game with one class. It lasts until the player finishes it. */
export interface ClassGame extends ClassGameSetup {
  classId: string;
  dealt: string[];
  /** The rounds before the present one. */
  earlier: Result[];
  question: Question;
  finished: boolean;
}

/** What Practice deals by. */
interface History {
  memories: readonly Memory[];
  dueBy: number;
}

interface Tally {
  won: number;
  played: number;
}

const KINDS = { hangman: 'spell', 'face-guess': 'type', pick: 'pick' } as const;

/** The people that a game may deal. */
export function dealable({ people, meId }: SchoolClass, mode: ClassMode): Person[] {
  if (mode === 'pick' && !canPickAmong(people)) return [];
  const playable = people.filter(
    (person) => person.photoId !== null && (mode !== 'hangman' || canSpell(person)),
  );
  return playable.length > 1 ? playable.filter(({ id }) => id !== meId) : playable;
}

/** Deals the next person into a game, or the first into a setup. Null with nobody to deal. */
export function dealNext(
  game: ClassGame | ClassGameSetup,
  schoolClass: SchoolClass,
  seed: Seed,
  history: History,
): ClassGame | null {
  const { id, mode, only } = game;
  const before = 'question' in game ? game : null;
  const earlier = before ? resultsOf(before) : [];
  const wanted = only?.filter(
    (one) => !earlier.some(({ personId, won }) => won && personId === one),
  );
  const people = dealable(schoolClass, mode).filter((one) => wanted?.includes(one.id) ?? true);
  const memories = byPerson(mode === 'practice' ? history.memories : []);

  const next = deal(
    people.map((one) => one.id),
    before?.dealt ?? [],
    before?.question.personId ?? null,
    seed,
    (personId) => urgencyOf(memories.get(personId), history.dueBy),
  );
  const person = people.find((one) => one.id === next?.card);
  if (!next || !person) return null;

  const practised = canPickAmong(schoolClass.people) ? kindFor(memories.get(person.id)) : 'type';
  const kind = mode === 'practice' ? practised : KINDS[mode];
  const question = ask(kind, person, schoolClass.people, below(1, seed)[1]);
  const { dealt } = next;
  return { id, mode, only, classId: schoolClass.id, dealt, earlier, question, finished: false };
}

/** Returns the same game when the reply changes nothing. */
export function reply(game: ClassGame, given: string, { people }: SchoolClass): ClassGame {
  const question = game.finished ? game.question : answer(game.question, given, people);
  return question === game.question ? game : { ...game, question };
}

export function resultsOf({ earlier, question }: ClassGame): Result[] {
  const verdict = verdictOf(question);
  return verdict
    ? [...earlier, { personId: question.personId, won: verdict !== 'wrong' }]
    : earlier;
}

export function tally(results: readonly Result[]): Tally {
  return { won: results.filter(({ won }) => won).length, played: results.length };
}

/** What the leaderboard counts, so that playing on cannot pile up points. */
export function firstRounds(results: readonly Result[]): Result[] {
  const met = new Set<string>();
  return results.filter(({ personId }) => !met.has(personId) && met.add(personId));
}

export function missedIn(results: readonly Result[]): string[] {
  return [...new Set(results.filter(({ won }) => !won).map(({ personId }) => personId))];
}

/** Practice chooses whom it asks and how, and a replay asks only a few, so neither is ranked. */
export function isRanked({ mode, only }: Pick<ClassGameSetup, 'mode' | 'only'>): boolean {
  return mode !== 'practice' && only === null;
}
