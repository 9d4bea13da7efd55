import { create } from 'zustand';
import { onTrouble, type Trouble } from '../storage/trouble';

interface Notices {
  showing: Trouble[];
  /** Each is said once a visit, however often it happens. */
  dismissed: Trouble[];
}

export const useNotices = create<Notices>(() => ({ showing: [], dismissed: [] }));

onTrouble((trouble) => {
  const { showing, dismissed } = useNotices.getState();
  if ([...showing, ...dismissed].includes(trouble)) return;
  useNotices.setState({ showing: [...showing, trouble] });
});

export function dismissNotice(trouble: Trouble): void {
  useNotices.setState(({ showing, dismissed }) => ({
    showing: showing.filter((other) => other !== trouble),
    dismissed: [...dismissed, trouble],
  }));
}
