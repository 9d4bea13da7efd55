import type { ReactElement } from 'react';
import { JoinScreen } from '@/features/join/join-screen';
import { OpenRooms } from '@/features/rooms/open-rooms';
import { hasServer } from '@/shared/browser/server';

export function JoinPage(): ReactElement {
  return <JoinScreen openRooms={hasServer && <OpenRooms />} />;
}
