import type { ReactElement } from 'react';
import { neighboursOf, type SeatingPlan } from '@/engine/wake-up/second-term/seating';
import { reachOf, type Tool } from '@/engine/wake-up/second-term/tools';
import styles from './seats.module.css';
import { TOOL_ACCENTS } from './tool-art';

/** The gap round a desk, as a share of its place. */
const MARGIN = 0.1;

/** Paints the floor under each set of desks that the tool in hand would reach together. */
export function ReachHighlight({ tool, room }: { tool: Tool; room: SeatingPlan }): ReactElement {
  const { students, columns } = room;
  const patch = (from: number, to: number): string => {
    const [left, top] = [(from % columns) + MARGIN, Math.floor(from / columns) + MARGIN];
    const [right, bottom] = [(to % columns) + 1 - MARGIN, Math.floor(to / columns) + 1 - MARGIN];
    return `M${left} ${top}H${right}V${bottom}H${left}Z`;
  };
  const patches = [...students.keys()].flatMap((seat) => {
    const reached = reachOf(tool, seat, room);
    if (reached.length < 2 || !reached.includes(seat)) return [];
    const linked = neighboursOf(seat, room).filter((next) => next > seat && reached.includes(next));
    // Four desks in a square would otherwise leave a hole between them.
    const across = seat + columns + 1;
    const corner = linked.length === 2 && reached.includes(across) ? [across] : [];
    return [seat, ...linked, ...corner].map((next) => patch(seat, next));
  });
  return (
    <svg
      aria-hidden
      className={styles.groups}
      data-accent={TOOL_ACCENTS[tool]}
      viewBox={`0 0 ${columns} ${Math.ceil(students.length / columns)}`}
      preserveAspectRatio="none"
    >
      <path d={patches.join('')} />
    </svg>
  );
}
