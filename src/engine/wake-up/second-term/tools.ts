import { isFresh, neighboursOf, type SeatingPlan } from './seating';

/** A tool's place here is in ranked logs, so new ones go at the end. */
export const TOOLS = ['nudge', 'plane', 'note', 'window'] as const;
export type Tool = (typeof TOOLS)[number];

interface ToolRules {
  /** In bolts. */
  cost: number;
  /** The energy that it gives each student that it reaches. */
  lift: number;
  noise: number;
  /** The seats that it covers when it is aimed at one, in the order that it comes to them. */
  shape: (seat: number, room: SeatingPlan) => number[];
}

export const TOOL_RULES: Record<Tool, ToolRules> = {
  nudge: { cost: 1, lift: 25, noise: 0, shape: (seat) => [seat] },
  plane: { cost: 2, lift: 25, noise: 25, shape: sharing((seat, wide) => Math.floor(seat / wide)) },
  note: { cost: 2, lift: 20, noise: 0, shape: chainFrom },
  window: { cost: 3, lift: 45, noise: 75, shape: sharing((seat, wide) => seat % wide < wide / 2) },
};

/** The seats that a tool would lift. */
export function reachOf(tool: Tool, seat: number, room: SeatingPlan): number[] {
  return TOOL_RULES[tool]
    .shape(seat, room)
    .filter((other) => tool === 'nudge' || room.students[other]?.trait !== 'snorer');
}

function sharing(partOf: (seat: number, columns: number) => unknown): ToolRules['shape'] {
  return (seat, { students, columns }) =>
    [...students.keys()].filter((other) => partOf(other, columns) === partOf(seat, columns));
}

/** Anyone fresh is too busy working to take a note, or to pass one on. */
function chainFrom(first: number, room: SeatingPlan): number[] {
  const passesItOn = (seat: number): boolean => {
    const student = room.students[seat];
    return student !== undefined && !isFresh(student);
  };
  const chain = new Set([first]);
  for (const seat of chain) {
    if (!passesItOn(seat)) continue;
    for (const next of neighboursOf(seat, room)) if (passesItOn(next)) chain.add(next);
  }
  return [...chain];
}
