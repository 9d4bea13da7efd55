import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { memo, type ReactElement } from 'react';
import type { SecondTermId } from '@/engine/wake-up/level-ids';
import { neighbourEffectOn } from '@/engine/wake-up/second-term/end-second';
import type { TermView } from '@/engine/wake-up/second-term/lesson-view';
import { isChatting, isSnoring, type TermStudent } from '@/engine/wake-up/second-term/seating';
import type { Tool } from '@/engine/wake-up/second-term/tools';
import { Desk, type DeskTap, type SeatProps } from '../classroom/desk';
import { FlyingTool } from './flying-tool';
import { PLACES } from './places/places';
import { ReachHighlight } from './reach-highlight';
import { CHATTER, Cloud, EARMUFFS, SNORE, NEIGHBOUR_ARROWS } from './seat-art';
import styles from './seats.module.css';
import type { LastMove } from './use-moves';

const TRAIT_NAMES = { heavy: msg`heavy sleeper`, chatterbox: msg`chatterbox`, snorer: msg`snorer` };

interface SeatsProps {
  lesson: TermView;
  live: boolean;
  held: Tool;
  last: LastMove | null;
  lastTaps: Partial<Record<number, DeskTap>>;
  onAim: (seat: number) => void;
}

export function Seats({ lesson, live, held, last, lastTaps, onAim }: SeatsProps): ReactElement {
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
          onTap={onAim}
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
