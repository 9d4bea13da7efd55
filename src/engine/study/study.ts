import { groupBy } from '../collections';
import type { Game } from '../game';
import { viewQuestion, type QuestionView } from '../questions/question-view';
import {
  answer,
  ask,
  attemptsIn,
  decoysFor,
  isOver,
  withGaps,
  type Answer,
  type WordAttempt,
  type Question,
  type QuestionKind,
} from '../questions/questions';
import { below, shuffle, type Seed } from '../random';
import { specialLetters } from '../spelling';
import { cardsFor, hasClue, SUITS, WAYS, withAnagrams, type Card, type WordList } from './cards';

export const STUDY_WAYS = [...WAYS, 'practice'] as const;
export type StudyWay = (typeof STUDY_WAYS)[number];

export interface StudySetup {
  id: string;
  way: StudyWay;
  list: WordList;
  /** Those of the list's words to ask, of which the way must suit one. All of them, if left out. */
  words?: readonly string[];
  /** For Practice: how far up the ladder each word starts. */
  rungs?: ReadonlyMap<string, PracticeKind>;
  /** Only hangman has a clock. */
  timed: boolean;
  seed: Seed;
}

export interface QueuedQuestion {
  word: string;
  kind: QuestionKind;
}

export interface Study extends Pick<StudySetup, 'id' | 'way' | 'timed' | 'seed'> {
  /** The words to be asked, in the list's order. */
  cards: Card[];
  /** A few more of the list's words, to stand beside them as decoys. */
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

export type StudyAction = Answer | { type: 'next' };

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
  question: QuestionView | null;
  letters: string[];
  /** How many of the words will not be asked again. */
  done: number;
  total: number;
  score: number;
  streak: number;
  /** What the latest attempt scored. */
  justScored: number;
}

/** Practice goes from recognising a word to spelling it unaided. */
export type PracticeKind = 'pick' | 'unscramble' | 'spell';

/** After this many misses a word is left for another day, so that every game ends. */
const MOST_MISSES = 3;
const PAIRS_AT_ONCE = 4;
/** How many other questions Practice puts between two on one word. */
const PRACTICE_GAP = 3;
const SPARES = 4;
const POINTS_PER_STREAK = 10;

/** One way to play, once through some words. A missed word comes back before the end. */
export const study = {
  start,
  reduce<S extends Study>(game: S, action: StudyAction): S {
    if (!game.question) return game;
    if (action.type === 'next')
      return isOver(game.question)
        ? askNext({ ...game, queue: queueAfter(game), earlier: attemptsOf(game) })
        : game;
    const question = answer(game.question, action);
    return question === game.question ? game : { ...game, question };
  },
  view,
} satisfies Game<StudySetup, Study, StudyAction, StudyView>;

function start({ id, way, list, words, rungs, timed, seed }: StudySetup): Study {
  const suited = cardsFor(list, way === 'practice' ? 'spell' : way);
  const wanted = new Set(words ?? suited.map(({ word }) => word));
  const cards = withAnagrams(
    suited.filter(({ word }) => wanted.has(word)),
    list,
  );
  const spares = suited.filter(({ word }) => !wanted.has(word)).slice(0, SPARES);
  const [order, next] = shuffle(cards, seed);
  const queue = order.map((card): QueuedQuestion => ({
    word: card.word,
    kind:
      way === 'practice'
        ? suitedRung(card, [...cards, ...spares], rungs?.get(card.word) ?? 'pick')
        : way,
  }));
  const letters = specialLetters(
    suited.map(({ word }) => word),
    list.language,
  );
  return askNext({
    id,
    way,
    timed,
    seed: next,
    cards,
    spares,
    letters,
    queue,
    question: null,
    earlier: [],
  });
}

/** The first rung, from this one up, on which the word can be asked. */
function suitedRung(card: Card, others: Card[], rung: PracticeKind): PracticeKind {
  const isShown = !hasClue(card) && withGaps(card.word) === card.word;
  if (rung === 'pick' && !isShown && decoysFor(card, others).length > 0) return rung;
  return rung !== 'spell' && SUITS.unscramble(card) ? 'unscramble' : 'spell';
}

function askNext<S extends Study>(game: S): S {
  const { queue, cards, spares, timed, seed } = game;
  const kind = queue[0]?.kind;
  const taken = kind === 'match' ? PAIRS_AT_ONCE : 1;
  const [card, ...more] = queue
    .slice(0, taken)
    .flatMap((step) => cards.find(({ word }) => word === step.word) ?? []);
  if (!kind || !card) return { ...game, queue: [], question: null };
  const question = ask({
    kind,
    cards: [card, ...more],
    others: [...cards, ...spares],
    timed,
    seed,
  });
  return { ...game, queue: queue.slice(taken), question, seed: below(1, seed)[1] };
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
    if (way !== 'practice' || kind === 'spell') return [];
    return [
      { word, kind: suitedRung(question.card, [], kind === 'pick' ? 'unscramble' : 'spell') },
    ];
  });
  const at = way === 'practice' ? PRACTICE_GAP : queue.length;
  return [...queue.slice(0, at), ...again, ...queue.slice(at)];
}

function view(game: Study): StudyView {
  const { way, cards, letters, earlier, question } = game;
  const attempts = attemptsOf(game);
  let [score, streak, justScored] = [0, 0, 0];
  for (const { right, points } of attempts) {
    streak = right ? streak + 1 : 0;
    score += justScored = points ?? streak * POINTS_PER_STREAK;
  }
  const asked =
    question?.kind === 'match'
      ? question.round.words.length - question.fillers.length
      : Number(question !== null);
  const undecided = asked - (attempts.length - earlier.length);
  const shown = question && viewQuestion(question);
  const scoring = shown?.kind === 'hangman' && undecided ? shown.round.points : 0;
  const done = cards.length - queueAfter(game).length - undecided;
  return {
    way,
    key: `${game.id}/${earlier.length}`,
    question: shown,
    letters,
    done,
    total: cards.length,
    score: score + scoring,
    streak,
    justScored,
  };
}

/** How each word has gone, in the list's order. */
export function outcomesOf(game: Study): WordOutcome[] {
  const byWord = groupBy(attemptsOf(game), ({ word }) => word);
  return game.cards.map(({ word }) => {
    const attempts = byWord.get(word) ?? [];
    const grade = !attempts.at(-1)?.right
      ? 'not-yet'
      : attempts.every(({ right }) => right)
        ? 'first'
        : 'later';
    return { word, grade, wrong: attempts.flatMap(({ wrong }) => wrong) };
  });
}
