import type { Seat } from '@/protocol/room-messages';
import { openRoomSocket, TEMPORARY_REFUSALS, RETRY_MS } from './connection/room-socket';
import { markFreed, seatsToFree } from './connection/seats';

let isFreeing = false;

/**
 * Tells the server of each seat that was given up while it could not be reached, for as long as
 * that takes. It has a connection of its own, as the player may by now be in another room.
 */
export async function freeSeats(): Promise<void> {
  if (isFreeing) return;
  isFreeing = true;
  for (let [seat] = seatsToFree(); seat; [seat] = seatsToFree()) {
    if (await free(seat)) markFreed(seat);
    else await new Promise((retry) => setTimeout(retry, RETRY_MS));
  }
  isFreeing = false;
}

/** False if it must be tried again. A seat that has gone already needs no freeing. */
async function free(seat: Seat): Promise<boolean> {
  const socket = openRoomSocket({ onConnection() {}, onView() {}, onGone() {} });
  const seated = await socket.ask('rejoin', seat);
  const left = seated?.ok ? await socket.ask('leave', {}) : null;
  socket.close();
  return seated?.ok === false ? !TEMPORARY_REFUSALS.includes(seated.reason) : left?.ok === true;
}
