import { useEffect, useState } from 'react';
import type { RoomView } from '@/engine/room/room-view';
import { useRoom } from './connection/room-store';

/** The server owns the clock. This only counts down from what it last said. */
function useCountingDown(msIn: (view: RoomView) => number | null): number | null {
  const viewAt = useRoom((room) => room.viewAt);
  const said = useRoom(({ view }) => view && msIn(view));
  const [now, setNow] = useState(0);
  const left = said === null ? null : Math.max(0, viewAt + said - Math.max(now, viewAt));

  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => setNow(performance.now()), (left % 1000) + 1);
    return () => clearTimeout(timer);
  }, [left, viewAt]);

  return left && Math.floor(left);
}

export function useTimeLeft(): number | null {
  return useCountingDown(({ timeLeftMs }) => timeLeftMs);
}

/** 3, 2, 1, and then 1 until the server begins the round. */
export function useCountdown(): number {
  const ms = useCountingDown(({ countdown }) => countdown?.ms ?? null);
  return Math.max(1, Math.ceil((ms ?? 0) / 1000));
}
