import { create } from 'zustand';
import { onProblem, type Problem } from '@/shared/storage/trouble';

interface Notices {
  showing: Problem[];
  /** Each is said once a visit, however often it happens. */
  dismissed: Problem[];
}

export const useNotices = create<Notices>(() => ({ showing: [], dismissed: [] }));

onProblem((trouble) => {
  const { showing, dismissed } = useNotices.getState();
  if ([...showing, ...dismissed].includes(trouble)) return;
  useNotices.setState({ showing: [...showing, trouble] });
});

export function dismissNotice(trouble: Problem): void {
  useNotices.setState(({ showing, dismissed }) => ({
    showing: showing.filter((other) => other !== trouble),
    dismissed: [...dismissed, trouble],
  }));
}
