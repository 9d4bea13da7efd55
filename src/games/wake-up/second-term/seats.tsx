import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { memo, type ReactElement } from 'react';
import type { SecondTermId } from '@/engine/wake-up/level-ids';
import { neighbourEffectOn } from '@/engine/wake-up/second-term/end-second';
import { isChatting, isSnoring, type TermStudent } from '@/engine/wake-up/second-term/seating';
import { Desk, type SeatProps } from '../classroom/desk';
import { PLACES } from './places/places';
import { ReachHighlight } from './reach-highlight';
import { CHATTER, Cloud, EARMUFFS, SNORE, NEIGHBOUR_ARROWS } from './seat-art';
import styles from './seats.module.css';
import { GUST, TOOL_ART } from './tool-art';
import type { LastMove, MovesProps } from './use-moves';

const TRAIT_NAMES = { heavy: msg`heavy sleeper`, chatterbox: msg`chatterbox`, snorer: msg`snorer` };

export function Seats({ lesson, live, moves }: MovesProps): ReactElement {
  const { held, last, lastTaps, aim } = moves;
  const { levelId, students, columns, fumes, outcome } = lesson;
  const mode = outcome ? 'judged' : live && lesson.moment !== 'ready' ? 'active' : 'idle';
  return (
    <div
      className={styles.seats}
      style={{ '--columns': columns, '--rows': Math.ceil(students.length / columns) }}
    >
      {live && <ReachHighlight tool={held} room={lesson} />}
      {students.map((student, seat) => (
        <Seat
          key={seat}
          {...student}
          levelId={levelId}
          seat={seat}
          neighbourEffect={outcome ? 0 : Math.sign(neighbourEffectOn(seat, lesson))}
          cloud={fumes?.seats.includes(seat) && !outcome ? fumes.dropsAt - lesson.second : 0}
          mode={mode}
          lastTap={lastTaps[seat]}
          onTap={aim}
        />
      ))}
      {live && last && <FlyingTool key={last.count} move={last} columns={columns} />}
    </div>
  );
}

interface TermSeatProps extends TermStudent, SeatProps {
  levelId: SecondTermId;
  /** Whether the neighbours lift this student (1) or drag them down (-1). */
  neighbourEffect: number;
  /** Seconds until a cloud drops here, or 0. */
  cloud: number;
}

const Seat = memo(function Seat(props: TermSeatProps): ReactElement {
  const { t } = useLingui();
  const { levelId, trait, neighbourEffect, cloud, ...desk } = props;
  const details = [
    trait !== 'plain' && t(TRAIT_NAMES[trait]),
    neighbourEffect > 0 && t`perking up`,
    neighbourEffect < 0 && t`being dragged down`,
    cloud > 0 && t`under a cloud`,
  ];
  return (
    <Desk
      {...desk}
      notched
      art={{
        heavy: trait === 'heavy',
        wears: trait === 'snorer' ? EARMUFFS : undefined,
        has: PLACES[levelId].onDesks,
      }}
      details={details.filter((detail): detail is string => Boolean(detail))}
    >
      {trait === 'chatterbox' && CHATTER[isChatting(props) ? 'on' : 'off']}
      {isSnoring(props) && SNORE}
      {neighbourEffect !== 0 && NEIGHBOUR_ARROWS[neighbourEffect > 0 ? 'up' : 'down']}
      {cloud > 0 && <Cloud seconds={cloud} />}
    </Desk>
  );
});

/** A tool on its way across the room. It plays once, as it is mounted. */
const FlyingTool = memo(function FlyingTool(props: {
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
