import { rulesOf, type Question } from '../../questions/kinds';
import { answer, attemptsIn, roundOf, statusOf } from '../../questions/questions';
import { hangman, stoppedBoard, type RoundView, type Slot } from '../../rounds/hangman';
import { commonest } from '../../statistics';
import { labelOf } from '../../study/cards';
import { POINTS_FOR_RIGHT, race, type Race } from '../race';
import { HOST, type PlayerStatus, type HangmanProgress, type RoomRules } from '../round';
import { commonestMisspelling } from './slips';
import {
  detailSchema,
  hasChoices,
  setupSchema,
  type RoomKind,
  type WordDetail,
  type WordRoundSetup,
} from './word-round';

type WordRound = Race<WordRoundSetup, Question<RoomKind>>;

/** Whoever is still guessing at the end has lost, and keeps the points that they have. */
function boardOf(question: Question, over: boolean): RoundView | null {
  const round = roundOf(question);
  return round && (over ? stoppedBoard(round) : hangman.view(round));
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

const givenTo = (question: Question): string | null => statusOf(question).given;

function mark(question: Question, over: boolean): Omit<PlayerStatus, 'ms'> {
  const board = boardOf(question, over);
  const [attempt] = board || !over ? [] : attemptsIn(question);
  const right = board ? board.outcome === 'won' : attempt?.right === true;
  const word = labelOf(question.card);
  return {
    score: board?.points ?? (right ? POINTS_FOR_RIGHT : 0),
    solved: Number(right),
    done: board ? board.outcome !== null : givenTo(question) !== null,
    progress: board && progressOf(board),
    words: over ? [{ word, grade: right ? 'first' : 'not-yet', wrong: attempt?.wrong ?? [] }] : [],
  };
}

function slipOf({ setup: { kind, card }, runners }: WordRound): string | null {
  const slips = Object.values(runners).flatMap(({ own, mark }) =>
    own.kind === 'hangman'
      ? hangman.view(own.round).guesses.flatMap(({ letter, right }) => (right ? [] : letter))
      : mark.words.flatMap(({ wrong }) => wrong),
  );
  return kind === 'hangman' || hasChoices(kind)
    ? (commonest(slips) ?? null)
    : commonestMisspelling(slips, card);
}

/** One word, asked in one of its ways. */
export const wordRules: RoomRules<WordRoundSetup, WordDetail, WordRound> = {
  setupSchema,
  detailSchema,
  preview: ({ kind, card }) => ({ kind, dictation: kind === 'spell' ? card : null }),

  ...race<WordRoundSetup, Question<RoomKind>>({
    start: ({ kind, card, decoys, seed = 0 }) =>
      rulesOf(kind).start({ cards: [card], others: [], decoys, timed: false, seed }),
    play(question, move) {
      if (move.type === 'guess')
        return answer(question, { type: 'guess', letter: move.letter, at: 0 });
      const { given, firstTry } = statusOf(question);
      // A first try that is sent again must not use up the second.
      return move.type === 'answer' && given === null && move.given.trim() !== firstTry
        ? answer(question, { type: 'answer', given: move.given })
        : question;
    },
    mark,
  }),

  view(state, id = HOST) {
    const { setup, blank, runners, over } = state;
    const { word, hint, picture, image, note, language, hintLanguage = language } = setup.card;
    const { letters = [] } = setup;
    const racer = runners[id];
    const question = id === HOST ? blank : racer?.own;
    const board = question ? boardOf(question, over) : null;
    return {
      hint,
      answer: over ? word : null,
      board: board?.outcome && !over ? covered(board) : board,
      round: {
        game: 'words',
        prompt: rulesOf(blank.kind).prompt(blank, { letters, isPlayer: racer !== undefined }),
        picture,
        image,
        note: over ? note : undefined,
        firstTry: racer && statusOf(racer.own).firstTry,
        language,
        hintLanguage,
        given: racer ? givenTo(racer.own) : null,
        right: over && racer ? racer.mark.solved > 0 : null,
        slip: over && id === HOST ? slipOf(state) : null,
      },
    };
  },
};
