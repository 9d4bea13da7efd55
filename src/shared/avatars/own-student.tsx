import type { ReactElement } from 'react';
import { Avatar } from './avatar';
import { useOwnAvatar } from './own-avatar';

/** Her hand is up after a win. After a loss she is calm, never glum. */
export function OwnStudent({ hasWon }: { hasWon: boolean }): ReactElement {
  return <Avatar code={useOwnAvatar()} look={hasWon ? 0 : 1} />;
}
