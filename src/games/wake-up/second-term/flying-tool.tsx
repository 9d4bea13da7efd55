import { memo, type ReactElement } from 'react';
import styles from './seats.module.css';
import { GUST, TOOL_ART } from './tool-art';
import type { LastMove } from './use-moves';

/** A tool on its way across the room. It plays once, as it is mounted. */
export const FlyingTool = memo(function Flight(props: {
  move: LastMove;
  columns: number;
}): ReactElement[] {
  const { move, columns } = props;
  const { tool, seat, result } = move;
  if (tool === 'nudge' || typeof result === 'string') return [];
  const starts = tool === 'plane' ? [seat - (seat % columns)] : result;
  return starts.map((at, hops) => (
    <div
      key={at}
      className={styles[tool]}
      style={{ '--x': at % columns, '--y': Math.floor(at / columns), '--hops': hops }}
    >
      {tool === 'window' ? GUST : TOOL_ART[tool]}
    </div>
  ));
});
