import { replacedAt } from '../../collections';
import type { HostView } from '../room-view';
import { choicesOf, stageOf, type Answers, type BoardLog, type BoardRound } from './board-log';

/** A class that answers in front of one device: in teams, or each with a card. */
export interface Board {
  log: BoardLog;
  /** The answers to the open question. They may change, so they enter the log only at its reveal. */
  held: Answers;
  away: number[];
}

export type BoardAction =
  | { type: 'ask' | 'reveal' | 'next' | 'end' }
  /** Null takes an answer back. */
  | { type: 'answer'; id: number; choice: number | null }
  | { type: 'away'; id: number; away: boolean }
  /** After the reveal, for a team. */
  | { type: 'had-it'; id: number; had: boolean };

export interface BoardView {
  stage: HostView;
  /** The question that is coming, open or revealed, counted from 1. */
  number: number;
  /** How many choices it has. */
  choices: number;
  /** The ids of those who have answered it. */
  answered: number[];
  /** How many chose each. Null until the reveal. */
  spread: { option: string; count: number; isRight: boolean }[] | null;
}

export function openLog(setup: Pick<BoardLog, 'rules' | 'rounds' | 'players'>): BoardLog {
  return { ...setup, marked: [], step: 'countdown' };
}

const numberOf = ({ marked, step }: BoardLog): number =>
  marked.length + Number(step === 'countdown' || step === 'asking');

const roundOf = (log: BoardLog): BoardRound | undefined => log.rounds[numberOf(log) - 1];

/** The same answers if that changes nothing. */
function withAnswer(answers: Answers, id: number, choice: number | null): Answers {
  if ((answers[id] ?? null) === choice) return answers;
  const changed = { ...answers };
  if (choice === null) delete changed[id];
  else changed[id] = choice;
  return changed;
}

export function reduceBoard<B extends Board>(board: B, action: BoardAction): B {
  const { log, held, away } = board;
  const { step, marked, rounds, players } = log;
  const round = roundOf(log);
  if (!round || step === 'ended' || ('id' in action && !players.includes(action.id))) return board;
  const logged = (change: Partial<BoardLog>): B => ({
    ...board,
    log: { ...log, ...change },
    held: {},
  });

  switch (action.type) {
    case 'ask':
      return step === 'countdown' ? logged({ step: 'asking' }) : board;
    case 'reveal':
      return step === 'asking' ? logged({ step: 'revealed', marked: [...marked, held] }) : board;
    case 'next':
      if (step !== 'revealed') return board;
      return logged({ step: marked.length < rounds.length ? 'countdown' : 'ended' });
    case 'end':
      return logged({ step: 'ended' });
    case 'answer': {
      const { id, choice } = action;
      const isOffered = choice === null || choice in choicesOf(round).options;
      if (step !== 'asking' || !isOffered || away.includes(id)) return board;
      const next = withAnswer(held, id, choice);
      return next === held ? board : { ...board, held: next };
    }
    case 'away': {
      const { id } = action;
      if (away.includes(id) === action.away) return board;
      const others = away.filter((one) => one !== id);
      return {
        ...board,
        away: action.away ? [...others, id] : others,
        held: withAnswer(held, id, null),
      };
    }
    case 'had-it': {
      const latest = marked.at(-1);
      if (step !== 'revealed' || !latest) return board;
      const next = withAnswer(latest, action.id, action.had ? choicesOf(round).right : null);
      return next === latest
        ? board
        : logged({ marked: replacedAt(marked, marked.length - 1, next) });
    }
  }
}

/** Until the reveal it tells who has answered, and never what. */
export function viewBoard({ log, held }: Board): BoardView {
  const round = roundOf(log);
  const { options = [], right } = round ? choicesOf(round) : {};
  const revealed = log.step === 'revealed' ? log.marked.at(-1) : undefined;
  const countOf = (choice: number): number =>
    Object.values(revealed ?? {}).filter((one) => one === choice).length;
  return {
    stage: stageOf(log),
    number: numberOf(log),
    choices: options.length,
    answered: Object.keys(revealed ?? held).map(Number),
    spread: revealed
      ? options.map((option, at) => ({ option, count: countOf(at), isRight: at === right }))
      : null,
  };
}

/**
 * For each revealed question, the share of its answers that were right, or null if it had none.
 * A team that was not tapped has answered wrongly.
 */
export function sharesRight(log: BoardLog, inTeams: boolean): (number | null)[] {
  return log.rounds.slice(0, log.marked.length).map((round, at) => {
    const given = Object.values(log.marked[at] ?? {});
    const right = given.filter((choice) => choice === choicesOf(round).right).length;
    const asked = inTeams ? log.players.length : given.length;
    return asked > 0 ? right / asked : null;
  });
}
