import type { ReactElement } from 'react';
import { JoinScreen } from '../features/join/join-screen';
import { WaysBack } from '../features/rooms/ways-back';
import { hasServer } from '../shared/browser/server';

export function JoinPage(): ReactElement {
  return <JoinScreen openRooms={hasServer && <WaysBack />} />;
}
