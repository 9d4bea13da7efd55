import { distinct, groupBy } from '../collections';
import type { Game } from '../game';
import { rulesOf, WAYS, type Question, type QuestionKind } from '../questions/kinds';
import {
  answer,
  attemptsIn,
  cardsFor,
  statusOf,
  viewQuestion,
  type QuestionView,
  type WordAttempt,
} from '../questions/questions';
import type { Answer } from '../questions/rules';
import { randomBelow, shuffle, type Seed } from '../random';
import { specialLetters } from '../spelling';
import { cardOf, entryKey, withRelatives, type Card, type WordList } from './cards';
import { meetingOf, nextToMeet, type Meetings, type MeetingView, type MetAction } from './meeting';
import { practiceStep, stepAfter, stepsFrom, type PracticeLevel } from './practice-steps';

export const STUDY_WAYS = [...WAYS, 'both-ways', 'practice'] as const;
export type StudyWay = (typeof STUDY_WAYS)[number];

/** All that a pack's page offers. Wake Up is a game of its own, and not a study. */
export const PACK_WAYS = [...STUDY_WAYS, 'wake-up'] as const;
export type PackWay = (typeof PACK_WAYS)[number];

export interface StudySetup {
  id: string;
  way: StudyWay;
  list: WordList;
  /** The keys of the entries to ask, of which the way must suit one. All of them, if left out. */
  words?: readonly string[];
  /** The keys of the entries that the player has never seen. */
  newWords?: readonly string[];
  /** For Practice: the level at which each entry starts. */
  levels?: ReadonlyMap<string, PracticeLevel>;
  /** Only hangman has a clock. */
  timed: boolean;
  seed: Seed;
}

export interface QueuedQuestion {
  /** Its `entryKey`. */
  word: string;
  kind: QuestionKind;
}

export interface Study extends Meetings, Pick<StudySetup, 'id' | 'way' | 'timed' | 'seed'> {
  /** The words to be asked, in the list's order. */
  cards: Card[];
  /** A few of the list's words that are not asked, to make wrong choices from. */
  spares: Card[];
  /** The keys that the list needs beyond A to Z. */
  letters: string[];
  /** What comes after the present question, leaving aside how that goes. */
  queue: QueuedQuestion[];
  /** Null once the game has ended. */
  question: Question | null;
  /** The attempts before the present question. */
  earlier: WordAttempt[];
}

export type StudyAction = Answer | { type: 'next' } | MetAction;

export interface WordOutcome {
  word: string;
  /** Right first time, right in the end, or neither. */
  grade: 'first' | 'later' | 'not-yet';
  /** What was given in its place. */
  wrong: string[];
}

export interface StudyView {
  way: StudyWay;
  /** Different for each question. */
  key: string;
  /** Null while a word is being met, and once the game has ended. */
  question: QuestionView | null;
  meeting: MeetingView | null;
  /** How many of the words will not be asked again. */
  done: number;
  total: number;
  /** From 0 to 1. In Practice it grows with each of a word's steps. */
  share: number;
  score: number;
  streak: number;
  /** What the latest attempt scored. */
  justScored: number;
}

/** After this many misses a word is left for another day, so that every game ends. */
const MOST_MISSES = 3;
/** How many other questions Practice puts between two on one word. */
const PRACTICE_GAP = 3;
const UNASKED_KEPT = 4;
const POINTS_PER_STREAK = 10;

/** One way to play, once through some words. A missed word comes back before the end. */
export const study = {
  start,
  reduce<S extends Study>(game: S, action: StudyAction): S {
    if (!game.question) return game;
    const met = meetingOf(game)?.card;
    if (action.type === 'met')
      return met && entryKey(met) === action.word
        ? { ...game, unmet: game.unmet.filter((word) => word !== action.word) }
        : game;
    if (met) return game;
    if (action.type === 'next')
      return statusOf(game.question).over
        ? askNext({ ...game, queue: queueAfter(game), earlier: attemptsOf(game) })
        : game;
    const question = answer(game.question, action);
    return question === game.question ? game : { ...game, question };
  },
  view,
} satisfies Game<StudySetup, Study, StudyAction, StudyView>;

const BOTH_WAYS = ['recall', 'reverse'] as const;

/** The entries that a way to play can ask, in the list's order. */
export function cardsOfWay(list: WordList, way: PackWay): Card[] {
  if (way !== 'practice' && way !== 'both-ways') return cardsFor(list, way);
  const cards = distinct(
    list.entries.map((entry) => cardOf(list, entry)),
    entryKey,
  );
  return cards.filter((card) => kindsFor(card, cards, way).length > 0);
}

/** The questions that a card starts with. */
function kindsFor(
  card: Card,
  others: Card[],
  way: StudyWay,
  level: PracticeLevel = 0,
): QuestionKind[] {
  if (way === 'both-ways') return BOTH_WAYS.filter((kind) => rulesOf(kind).suits(card, others));
  const kind = way === 'practice' ? practiceStep(card, others, level) : way;
  return kind ? [kind] : [];
}

function start({ id, way, list, words, newWords, levels, timed, seed }: StudySetup): Study {
  const suited = cardsOfWay(list, way);
  const wanted = new Set(words ?? suited.map(entryKey));
  const isWanted = (card: Card): boolean => wanted.has(entryKey(card));
  const cards = withRelatives(suited.filter(isWanted), list);
  const unasked = suited.filter((card) => !isWanted(card)).slice(0, UNASKED_KEPT);
  const [order, next] = shuffle(cards, seed);
  // She comes to Practice for the words that are due, so no new one goes before them.
  const isDue = (card: Card): number => Number(levels?.has(entryKey(card)) ?? false);
  if (way === 'practice') order.sort((a, b) => isDue(b) - isDue(a));
  const questions = order.map((card) => {
    const word = entryKey(card);
    return kindsFor(card, [...cards, ...unasked], way, levels?.get(word)).map((kind) => ({
      word,
      kind,
    }));
  });
  // The other way round waits for the end, or it would follow its own answer.
  const queue = [0, 1].flatMap((turn) => questions.flatMap((own) => own[turn] ?? []));
  const taught = queue.filter(({ kind }) => !rulesOf(kind).isTest).map(({ word }) => word);
  const unmet = cards
    .map(entryKey)
    .filter((word) => newWords?.includes(word) && taught.includes(word));
  const asksMeanings = way === 'reverse' || way === 'both-ways';
  const letters = specialLetters(
    suited.flatMap(({ word, hint }) => [
      way === 'reverse' ? '' : word,
      (asksMeanings && hint) || '',
    ]),
    list,
  );
  return askNext({
    id,
    way,
    timed,
    seed: next,
    cards,
    spares: unasked,
    letters,
    queue,
    question: null,
    earlier: [],
    unmet,
    meeting: [],
  });
}

function askNext<S extends Study>(game: S): S {
  const { queue, cards, timed, seed } = game;
  const rules = queue[0] && rulesOf(queue[0].kind);
  const taken = rules?.group?.most ?? 1;
  const [card, ...more] = queue
    .slice(0, taken)
    .flatMap((step) => cards.find((one) => entryKey(one) === step.word) ?? []);
  if (!rules || !card) return { ...game, queue: [], question: null };
  const others = [...cards, ...game.spares];
  const question = rules.start({ cards: [card, ...more], others, timed, seed });
  const toAsk = queue.map(({ word }) => word);
  const isNew = toAsk.slice(0, taken).some((word) => game.unmet.includes(word));
  return {
    ...game,
    queue: queue.slice(taken),
    question,
    meeting: isNew ? nextToMeet(game, toAsk) : [],
    seed: randomBelow(1, seed)[1],
  };
}

export function attemptsOf({ earlier, question }: Study): WordAttempt[] {
  return question ? [...earlier, ...attemptsIn(question)] : earlier;
}

/** The queue, with what the present question has added to it. */
function queueAfter(game: Study): QueuedQuestion[] {
  const { way, queue, question } = game;
  if (!question) return queue;
  const missesOf = (word: string): number =>
    attemptsOf(game).filter((one) => one.word === word && !one.right).length;
  const again = attemptsIn(question).flatMap(({ word, kind, right }): QueuedQuestion[] => {
    if (!right) return missesOf(word) < MOST_MISSES ? [{ word, kind }] : [];
    const next = way === 'practice' && stepAfter(question.card, kind);
    return next ? [{ word, kind: next }] : [];
  });
  const at = way === 'practice' ? PRACTICE_GAP : queue.length;
  return [...queue.slice(0, at), ...again, ...queue.slice(at)];
}

function shareOfSteps(game: Study): number {
  const { cards, question } = game;
  const right = attemptsOf(game).filter((one) => one.right).length;
  const isOpen = question && attemptsIn(question).length === 0;
  const left = queueAfter(game).reduce(
    (sum, { word, kind }) => {
      const card = cards.find((one) => entryKey(one) === word);
      return sum + (card ? stepsFrom(card, kind) : 0);
    },
    isOpen ? stepsFrom(question.card, question.kind) : 0,
  );
  return left === 0 ? 1 : right / (right + left);
}

function view(game: Study): StudyView {
  const { way, cards, letters, earlier, question } = game;
  const attempts = attemptsOf(game);
  let [score, streak, justScored] = [0, 0, 0];
  for (const { right, points } of attempts) {
    streak = right ? streak + 1 : 0;
    score += justScored = points ?? streak * POINTS_PER_STREAK;
  }
  const asked = question ? (rulesOf(question.kind).group?.sizeOf(question) ?? 1) : 0;
  const undecided = asked - (attempts.length - earlier.length);
  const meeting = meetingOf(game);
  const shown = question && !meeting ? viewQuestion(question, letters) : null;
  const pointsSoFar = undecided ? (shown?.round?.points ?? 0) : 0;
  const total =
    way === 'both-ways' ? cards.flatMap((card) => kindsFor(card, cards, way)).length : cards.length;
  const done = total - queueAfter(game).length - undecided;
  return {
    way,
    key: `${game.id}/${earlier.length}`,
    question: shown,
    meeting,
    done,
    total,
    share: way === 'practice' ? shareOfSteps(game) : done / total,
    score: score + pointsSoFar,
    streak,
    justScored,
  };
}

/** How each word has gone, in the list's order. */
export function outcomesOf(game: Study): WordOutcome[] {
  const byWord = groupBy(attemptsOf(game), ({ word }) => word);
  return game.cards.map(entryKey).map((word) => {
    const attempts = byWord.get(word) ?? [];
    const grade = !attempts.at(-1)?.right
      ? 'not-yet'
      : attempts.every(({ right }) => right)
        ? 'first'
        : 'later';
    return { word, grade, wrong: attempts.flatMap(({ wrong }) => wrong) };
  });
}

/** The words that were not right first time. */
export const missedIn = (outcomes: WordOutcome[]): string[] =>
  outcomes.flatMap(({ word, grade }) => (grade === 'first' ? [] : word));
