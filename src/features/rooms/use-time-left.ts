import { useEffect, useState } from 'react';
import { useRoom } from './room-store';

/** The server owns the clock. This only counts down from what it last said. */
export function useTimeLeft(): number | null {
  const endsAt = useRoom(({ view, viewAt }) =>
    view && view.timeLeftMs !== null ? viewAt + view.timeLeftMs : null,
  );
  const viewAt = useRoom((room) => room.viewAt);
  const [now, setNow] = useState(0);
  const left = endsAt === null ? null : Math.max(0, endsAt - Math.max(now, viewAt));

  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => setNow(performance.now()), (left % 1000) + 1);
    return () => clearTimeout(timer);
  }, [left]);

  return left && Math.floor(left);
}
