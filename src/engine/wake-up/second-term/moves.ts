import { advanceLesson, withEnergyChange, READY_MS } from '../lesson';
import { withMistakes } from '../mistake-costs';
import { endSecond } from './end-second';
import {
  boltsOf,
  afterNoise,
  isWatched,
  seatingOf,
  SECONDS_A_BOLT,
  type TermLesson,
} from './lesson';
import { planOf } from './plans';
import { reachOf, TOOL_RULES, type Tool } from './tools';

export interface ToolMove {
  tool: Tool;
  seat: number;
}

/** `at` is play time since Start, as in the first term. */
export type TermAction = { type: 'tick'; at: number } | ({ type: 'use'; at: number } & ToolMove);

/** About how much more energy a bolt buys in a larger tool than in a nudge. */
const WORTH_OF_REACH = 12;
/** A note that reaches fewer does less than a plane would. */
const FAIR_CHAIN = 4;

export function reduceTermLesson(lesson: TermLesson, action: TermAction): TermLesson {
  const timed = advanceLesson(lesson, action.at, endSecond);
  if (action.type === 'tick' || timed.outcome) return timed;
  return (timed.elapsedMs >= READY_MS && afterMove(timed, action)) || lesson;
}

/** Null if there is no such desk or tool, or too few bolts. */
export function afterMove(lesson: TermLesson, move: ToolMove): TermLesson | null {
  const allowed =
    move.seat in lesson.students &&
    planOf(lesson.setup).tools.includes(move.tool) &&
    boltsOf(lesson) >= TOOL_RULES[move.tool].cost;
  if (!allowed) return null;
  return isWatched(lesson) ? confiscate(lesson) : play(lesson, move);
}

function confiscate(lesson: TermLesson): TermLesson {
  const seen = boltsOf(lesson) * (TOOL_RULES.nudge.lift + WORTH_OF_REACH);
  return { ...lesson, charge: 0, slips: withMistakes(lesson.slips, { seen }) };
}

function play(lesson: TermLesson, { tool, seat }: ToolMove): TermLesson {
  const { cost, lift, noise } = TOOL_RULES[tool];
  const reached = reachOf(tool, seat, seatingOf(lesson));
  const hasChoice = planOf(lesson.setup).tools.length > 1;
  return {
    ...lesson,
    ...afterNoise(lesson, noise),
    students: withEnergyChange(lesson.students, (_, at) => (reached.includes(at) ? lift : 0)),
    fumes: blownAway(lesson.fumes, reached),
    charge: lesson.charge - cost * SECONDS_A_BOLT,
    slips: withMistakes(lesson.slips, {
      spilled: lesson.students
        .filter((_, at) => reached.includes(at))
        .reduce((sum, { energy }) => sum + Math.max(0, energy + lift - 100), 0),
      nudged: tool === 'nudge' && hasChoice ? WORTH_OF_REACH : 0,
      'short-note': tool === 'note' ? Math.max(0, FAIR_CHAIN - reached.length) * lift : 0,
    }),
  };
}

function blownAway(fumes: TermLesson['fumes'], reached: number[]): TermLesson['fumes'] {
  const seats = fumes?.seats.filter((seat) => !reached.includes(seat)) ?? [];
  return fumes && seats.length > 0 ? { ...fumes, seats } : null;
}
