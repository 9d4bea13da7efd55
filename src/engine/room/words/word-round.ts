import type { LanguageTag } from '../../languages';
import { firstLetterOf } from '../../letters';
import { answer, ask, attemptsIn, withGaps, type Question } from '../../questions/questions';
import type { Seed } from '../../random';
import { hangman, stoppedBoard, type RoundView, type Slot } from '../../rounds/hangman';
import { pickOfFour } from '../../rounds/pick';
import { frameOf } from '../../rounds/scramble';
import { commonest } from '../../statistics';
import { type Card, hasClue } from '../../study/cards';
import { POINTS_FOR_RIGHT, race, type Race } from '../race';
import { HOST, type PlayerStatus, type HangmanProgress, type RoundGame } from '../round';
import { commonestMisspelling } from './slips';

export const ROOM_KINDS = ['hangman', 'spell', 'unscramble', 'pick'] as const;
export type RoomKind = (typeof ROOM_KINDS)[number];

export interface WordRoundSetup {
  game: 'words';
  kind: RoomKind;
  card: Card;
  /** The wrong options of a pick. */
  decoys?: string[];
  /** Keys for spelling, beyond A to Z. They are the whole list's, so that they tell nothing. */
  letters?: string[];
  seed?: Seed;
}

/** What there is to go by, apart from the clue. */
export type Prompt =
  /** The first letter stands in for a clue that the word lacks. */
  | { kind: 'hangman'; firstLetter: string | null }
  | { kind: 'spell'; letters: string[] }
  | { kind: 'unscramble'; tiles: string[]; frame: string[] }
  | { kind: 'pick'; options: string[]; gapped: string | null };

export interface WordDetail {
  game: 'words';
  prompt: Prompt;
  picture?: string;
  language: LanguageTag;
  hintLanguage: LanguageTag;
  /** The viewer's own answer. */
  given: string | null;
  /** Whether it was right. It waits for the reveal, so that no phone gives the word away. */
  right: boolean | null;
  /** For the host, at the reveal. */
  slip: string | null;
}

type WordRound = Race<WordRoundSetup, Question>;

/** Whoever is still guessing at the end has lost, and keeps the points that they have. */
function boardOf(question: Question, over: boolean): RoundView | null {
  if (question.kind !== 'hangman') return null;
  return over ? stoppedBoard(question.round) : hangman.view(question.round);
}

const HIDDEN: Slot = { text: '', state: 'hidden', justScored: 0 };

/**
 * A board that is finished while others are still guessing, less all that would tell them the word.
 * A loser keeps the letters that they found. A winner's would spell it, so those are covered too.
 */
function covered(board: RoundView): RoundView {
  const isWon = board.outcome === 'won';
  const secret = isWon ? 'found' : 'missed';
  return {
    ...board,
    answer: null,
    words: board.words.map((word) => word.map((slot) => (slot.state === secret ? HIDDEN : slot))),
    guesses: board.guesses.map((guess) =>
      isWon && guess.right ? { ...guess, letter: '' } : guess,
    ),
  };
}

function progressOf({ words, missesLeft, outcome }: RoundView): HangmanProgress {
  const progress = { found: 0, toFind: 0, missesLeft, outcome };
  for (const word of words)
    for (const { state } of word) {
      if (state !== 'given') progress.toFind++;
      if (state === 'found') progress.found++;
    }
  return progress;
}

function givenTo(question: Question): string | null {
  if (question.kind === 'pick') return question.picked;
  return 'typed' in question && question.verdict ? question.typed : null;
}

function mark(question: Question, over: boolean): Omit<PlayerStatus, 'ms'> {
  const board = boardOf(question, over);
  const [attempt] = board || !over ? [] : attemptsIn(question);
  const right = board ? board.outcome === 'won' : attempt?.right === true;
  const { word } = question.card;
  return {
    score: board?.points ?? (right ? POINTS_FOR_RIGHT : 0),
    solved: Number(right),
    done: board ? board.outcome !== null : givenTo(question) !== null,
    progress: board && progressOf(board),
    words: over ? [{ word, grade: right ? 'first' : 'not-yet', wrong: attempt?.wrong ?? [] }] : [],
  };
}

function promptOf({ setup, blank }: WordRound, isPlaying: boolean): Prompt {
  const { card, letters = [] } = setup;
  const { word, language } = card;
  if (blank.kind === 'unscramble')
    return { kind: 'unscramble', tiles: blank.tiles, frame: frameOf(word) };
  if (blank.kind === 'pick')
    return { kind: 'pick', options: blank.options, gapped: hasClue(card) ? null : withGaps(word) };
  if (blank.kind === 'spell') return { kind: 'spell', letters };
  const needsLetter = isPlaying && !hasClue(card);
  return { kind: 'hangman', firstLetter: needsLetter ? firstLetterOf(word, language) : null };
}

function slipOf({ setup: { kind, card }, runners }: WordRound): string | null {
  const slips = Object.values(runners).flatMap(({ own, mark }) =>
    own.kind === 'hangman'
      ? hangman.view(own.round).guesses.flatMap(({ letter, right }) => (right ? [] : letter))
      : mark.words.flatMap(({ wrong }) => wrong),
  );
  return kind === 'hangman' || kind === 'pick'
    ? (commonest(slips) ?? null)
    : commonestMisspelling(slips, card);
}

/** One word, asked in one of four ways. */
export const wordRound: RoundGame<WordRoundSetup, WordRound, WordDetail> = {
  ...race<WordRoundSetup, Question>({
    start({ kind, card, decoys = [], seed = 0 }) {
      if (kind === 'pick')
        return { kind, card, ...pickOfFour.start({ answer: card.word, decoys, seed }) };
      return ask({ kind, cards: [card], others: [], timed: false, seed });
    },
    play(question, move) {
      if (move.type === 'guess')
        return answer(question, { type: 'guess', letter: move.letter, at: 0 });
      return move.type === 'answer' && givenTo(question) === null
        ? answer(question, { type: 'answer', given: move.given })
        : question;
    },
    mark,
  }),

  view(state, id = HOST) {
    const { setup, blank, runners, over } = state;
    const { word, hint, picture, language, hintLanguage = language } = setup.card;
    const runner = runners[id];
    const question = id === HOST ? blank : runner?.own;
    const board = question ? boardOf(question, over) : null;
    return {
      hint,
      answer: over ? word : null,
      board: board?.outcome && !over ? covered(board) : board,
      round: {
        game: 'words',
        prompt: promptOf(state, runner !== undefined),
        picture,
        language,
        hintLanguage,
        given: runner ? givenTo(runner.own) : null,
        right: over && runner ? runner.mark.solved > 0 : null,
        slip: over && id === HOST ? slipOf(state) : null,
      },
    };
  },
};
