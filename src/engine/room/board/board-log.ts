import { memoizeByObject } from '../../collections';
import { replay } from '../../game';
import type { RoomMove } from '../room';
import { hostView, roomGame, type HostView } from '../room-view';
import type { RoomOptions } from '../setup';
import { SHAPES, type WhoRoundSetup } from '../who/who-rules';
import type { WordRoundSetup } from '../words/word-round';
import { wordRules } from '../words/word-rules';

export const BOARD_STEPS = ['countdown', 'asking', 'revealed', 'ended'] as const;

export type BoardRound = WordRoundSetup | WhoRoundSetup;

/** By a player's id, the place of their choice, from 0. */
export type Answers = Record<number, number>;

/** A room's log, for a room that has no server, no clock and nobody coming or going. */
export interface BoardLog {
  rules: RoomOptions;
  rounds: BoardRound[];
  /** The numbers of the teams, or of the cards. */
  players: number[];
  /** The answers to each question that has been revealed. */
  marked: Answers[];
  step: (typeof BOARD_STEPS)[number];
}

interface Choices {
  /** Only the answer, for a question that offers no choices. */
  options: readonly string[];
  right: number;
}

export const choicesOf = memoizeByObject((round: BoardRound): Choices => {
  if (round.game === 'who') return { options: SHAPES, right: SHAPES.indexOf(round.answer) };
  const asked = wordRules.start({ ...round, players: [], seconds: null });
  const { prompt } = wordRules.view(asked).round;
  const options = 'options' in prompt ? prompt.options : [round.card.word];
  return { options, right: options.indexOf(round.card.word) };
});

function movesOf({ rounds, players, marked, step }: BoardLog): RoomMove[] {
  const begin = (at: number, countdown = false): RoomMove => ({
    type: at === 0 ? 'start' : 'next',
    countdown,
  });
  // A room refuses a name that it has already, and two pupils may share theirs.
  const joins = players.map((id): RoomMove => ({ type: 'join', id, name: String(id) }));
  const questions = rounds.slice(0, marked.length).flatMap((round, at): RoomMove[] => [
    begin(at),
    ...Object.entries(marked[at] ?? {}).map(([id, choice]): RoomMove => ({
      type: 'answer',
      id: Number(id),
      given: choicesOf(round).options[choice] ?? '',
    })),
    { type: 'end-word' },
  ]);
  const latest: RoomMove =
    step === 'ended' ? { type: 'end-game' } : begin(marked.length, step === 'countdown');
  return [...joins, ...questions, ...(step === 'revealed' ? [] : [latest])];
}

/**
 * The log, played by the rooms' own rules. No time passes in it, so being read sooner wins no tie.
 * A question that a player did not answer is not among their results.
 */
export const stageOf = memoizeByObject((log: BoardLog): HostView => {
  const actions = movesOf(log).map((move) => ({ ...move, now: 0 }));
  const view = hostView(replay(roomGame, { rules: log.rules, rounds: log.rounds }, actions), 0);
  const results = view.results.map(({ id, words }) => ({
    id,
    words: words.filter((_, at) => log.marked[at]?.[id] !== undefined),
  }));
  return { ...view, results };
});
