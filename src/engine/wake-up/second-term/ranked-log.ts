import type { Tap } from '../ranked';
import type { ToolMove, TermAction } from './moves';
import { TOOLS } from './tools';

const SEATS = 10;

/** The tool goes in the tens of the seat, so both terms' logs have one shape, and a nudge is a tap. */
export function asTap({ tool, seat, at }: ToolMove & { at: number }): Tap {
  return [TOOLS.indexOf(tool) * SEATS + seat, at];
}

/** Null where the tap names no tool. */
export function asMove([target, at]: Tap): TermAction | null {
  const tool = TOOLS[Math.floor(target / SEATS)];
  return tool ? { type: 'use', tool, seat: target % SEATS, at } : null;
}
