import type { HostView } from '@/engine/room/room-view';
import type { RoomRequest } from '@/protocol/room-messages';
import { actInRoom } from '../connection/room-store';

export interface HostedRoomProps {
  code: string;
  view: HostView;
}

export const host = (request: RoomRequest<'host'>): void => actInRoom({ event: 'host', request });
