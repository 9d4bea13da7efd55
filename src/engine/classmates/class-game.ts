import { distinct } from '../collections';
import { deal } from '../deck';
import type { Game } from '../game';
import { shownName, withClue, withFaces, type Person, type SchoolClass } from '../people/people';
import { randomBelow, type Seed } from '../random';
import { CLASS_MODES, type ClassMode } from '../settings';
import {
  answerFace,
  askFace,
  canPickAmong,
  canSpell,
  verdictOf,
  viewFaceQuestion,
  type FaceQuestion,
  type FaceQuestionView,
} from './questions';

interface Result {
  personId: string;
  won: boolean;
}

interface Choice {
  id: string;
  mode: ClassMode;
  /** Set for a replay, which deals only these people and ends when each has been got right. */
  only: string[] | null;
}

export interface ClassGame extends Choice {
  classId: string;
  dealt: string[];
  /** The rounds before the present one. */
  earlier: Result[];
  question: FaceQuestion;
  finished: boolean;
}

/** All that goes into choosing the next person. The class may have changed since the last. */
interface DealInput {
  schoolClass: SchoolClass;
  seed: Seed;
}

/** There must be somebody to deal. */
type ClassGameSetup = Choice & DealInput;

export type ClassAction =
  /** `given` is a letter, a name or a person's id. */
  | { type: 'answer'; given: string; people: readonly Person[] }
  | ({ type: 'next' | 'class-changed' } & DealInput)
  | { type: 'finish' };

interface ClassView {
  question: FaceQuestionView;
  all: Tally;
  /** What the leaderboard counts, so that playing on cannot pile up points. */
  firstTries: Tally;
  missed: string[];
}

export interface Tally {
  won: number;
  played: number;
}

/** Practice is a `drill`, and is a class game only in saves of the first release. */
const KINDS = {
  hangman: 'spell',
  'face-guess': 'type',
  pick: 'pick',
  voice: 'type',
  practice: 'type',
} as const;

/** One game with one class. It lasts until the player finishes it. */
export const classGame: Game<ClassGameSetup, ClassGame, ClassAction, ClassView> = {
  start,
  reduce,
  view,
};

/** The people that a game may deal. */
export function dealablePeople(
  { people, meId }: Pick<SchoolClass, 'people' | 'meId'>,
  mode: ClassMode,
): Person[] {
  if (mode === 'voice') return withClue({ people, meId }, 'greetingId');
  if (mode === 'pick' && !canPickAmong(people)) return [];
  return withFaces({ people: mode === 'hangman' ? people.filter(canSpell) : people, meId });
}

/** The game by voice is offered once somebody has a greeting. */
export function modesFor(people: readonly Person[]): ClassMode[] {
  const hasGreetings = people.some(({ greetingId }) => greetingId);
  return CLASS_MODES.filter((mode) => mode !== 'voice' || hasGreetings);
}

function start(setup: ClassGameSetup): ClassGame {
  const game = dealNext(setup, setup);
  if (!game) throw new Error('There is nobody to deal');
  return game;
}

function reduce(game: ClassGame, action: ClassAction): ClassGame {
  if (game.finished) return game;
  if (action.type === 'finish') return { ...game, finished: true };
  if (action.type === 'answer') {
    const question = answerFace(game.question, action.given, action.people);
    return question === game.question ? game : { ...game, question };
  }
  const stays =
    action.type === 'next' ? !verdictOf(game.question) : isIntact(game, action.schoolClass);
  if (stays && action.type === 'class-changed') return respelt(game, action);
  return stays ? game : (dealNext(game, action) ?? { ...game, finished: true });
}

/** A name that is corrected while it is being spelt is asked afresh. */
function respelt(game: ClassGame, { schoolClass: { people }, seed }: DealInput): ClassGame {
  const { question } = game;
  const person = people.find(({ id }) => id === question.personId);
  if (!person || question.kind !== 'spell' || verdictOf(question)) return game;
  return question.round.setup.answer === shownName(person)
    ? game
    : { ...game, question: askFace('spell', person, people, seed) };
}

/** Whether everyone on screen is still in the class. */
function isIntact({ question, mode }: ClassGame, schoolClass: SchoolClass): boolean {
  const faces = question.kind === 'pick' ? question.options : [];
  return (
    dealablePeople(schoolClass, mode).some(({ id }) => id === question.personId) &&
    faces.every((face) => schoolClass.people.some(({ id, photoId }) => id === face && photoId))
  );
}

/** Null with nobody to deal. */
function dealNext(game: ClassGame | Choice, { schoolClass, seed }: DealInput): ClassGame | null {
  const { id, mode, only } = game;
  const before = 'question' in game ? game : null;
  const earlier = before ? resultsOf(before) : [];
  const wanted = only?.filter(
    (one) => !earlier.some(({ personId, won }) => won && personId === one),
  );
  const people = dealablePeople(schoolClass, mode).filter(
    (one) => wanted?.includes(one.id) ?? true,
  );

  const next = deal(
    people.map((one) => one.id),
    before?.dealt ?? [],
    before?.question.personId ?? null,
    seed,
  );
  const person = people.find((one) => one.id === next?.card);
  if (!next || !person) return null;

  const question = askFace(KINDS[mode], person, schoolClass.people, randomBelow(1, seed)[1]);
  const { dealt } = next;
  return { id, mode, only, classId: schoolClass.id, dealt, earlier, question, finished: false };
}

function view(game: ClassGame): ClassView {
  const results = resultsOf(game);
  return {
    question: viewFaceQuestion(game.question),
    all: tally(results),
    firstTries: tally(distinct(results, ({ personId }) => personId)),
    missed: [...new Set(results.filter(({ won }) => !won).map(({ personId }) => personId))],
  };
}

function resultsOf({ earlier, question }: ClassGame): Result[] {
  const verdict = verdictOf(question);
  return verdict
    ? [...earlier, { personId: question.personId, won: verdict !== 'wrong' }]
    : earlier;
}

function tally(results: readonly Result[]): Tally {
  return { won: results.filter(({ won }) => won).length, played: results.length };
}

/** Practice chooses whom it asks and how, and a replay asks only a few, so neither is ranked. */
export function isRanked({ mode, only }: Omit<Choice, 'id'>): boolean {
  return mode !== 'practice' && only === null;
}
