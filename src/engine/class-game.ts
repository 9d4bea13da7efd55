import { deal } from './deck';
import * as hangman from './hangman';
import { hasLettersToGuess } from './letters';
import { shownName, type Person, type SchoolClass } from './people';
import type { Seed } from './random';

export const CLASS_MODES = ['hangman'] as const;
export type ClassMode = (typeof CLASS_MODES)[number];

export interface Question {
  mode: 'hangman';
  personId: string;
  round: hangman.Round;
}

export interface Result {
  personId: string;
  won: boolean;
}

/** One sitting of one game with one class. It lasts until the player finishes it. */
export interface ClassGame {
  id: string;
  classId: string;
  mode: ClassMode;
  dealt: string[];
  /** The rounds before the present one. */
  earlier: Result[];
  question: Question;
  finished: boolean;
}

export interface Tally {
  won: number;
  played: number;
}

const ALPHABET = 'es';
const MISSES_ALLOWED = 6;

/** The people that a game may deal. */
export function dealable({ people, meId }: SchoolClass): Person[] {
  const playable = people.filter(
    (person) => person.photoId !== null && hasLettersToGuess(shownName(person), ALPHABET),
  );
  return playable.length > 1 ? playable.filter(({ id }) => id !== meId) : playable;
}

function ask(person: Person): Question {
  const round = hangman.start({
    answer: shownName(person),
    alphabet: ALPHABET,
    missesAllowed: MISSES_ALLOWED,
    timeMs: null,
  });
  return { mode: 'hangman', personId: person.id, round };
}

/** Deals the next person into `game`, or the first into a new one. Null with nobody to deal. */
export function dealNext(
  game: ClassGame | Pick<ClassGame, 'id' | 'mode'>,
  schoolClass: SchoolClass,
  seed: Seed,
): ClassGame | null {
  const before = 'question' in game ? game : null;
  const people = dealable(schoolClass);
  const ids = people.map(({ id }) => id);
  const next = deal(ids, before?.dealt ?? [], before?.question.personId ?? null, seed);
  const person = people.find(({ id }) => id === next?.card);
  if (!next || !person) return null;
  return {
    id: game.id,
    classId: schoolClass.id,
    mode: game.mode,
    dealt: next.dealt,
    earlier: before ? resultsOf(before) : [],
    question: ask(person),
    finished: false,
  };
}

export function outcomeOf(question: Question): hangman.Outcome | null {
  return hangman.view(question.round).outcome;
}

/** Returns the same game when the reply changes nothing. */
export function reply(game: ClassGame, letter: string): ClassGame {
  if (game.finished) return game;
  const round = hangman.reduce(game.question.round, { type: 'guess', letter, at: 0 });
  return round === game.question.round ? game : { ...game, question: { ...game.question, round } };
}

export function resultsOf({ earlier, question }: ClassGame): Result[] {
  const outcome = outcomeOf(question);
  return outcome ? [...earlier, { personId: question.personId, won: outcome === 'won' }] : earlier;
}

export function tally(results: readonly Result[]): Tally {
  return { won: results.filter(({ won }) => won).length, played: results.length };
}

/** What the leaderboard counts, so that playing on cannot pile up points. */
export function firstRounds(results: readonly Result[]): Result[] {
  const met = new Set<string>();
  return results.filter(({ personId }) => !met.has(personId) && met.add(personId));
}
