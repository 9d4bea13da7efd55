import type { ReactElement } from 'react';
import { useHomeworkToDo } from '@/features/homework/pupil/to-do';
import { Corner } from '@/features/me/corner';
import { useCurrentPupil, useMustAskWho } from '@/records/pupils/current-pupil';

/** Joined here, as one feature may not import another. */
export function OwnHome(): ReactElement {
  const [pupil, mustAskWho] = [useCurrentPupil(), useMustAskWho()];
  return <Corner homework={useHomeworkToDo(mustAskWho ? undefined : pupil)} />;
}
