import { useState } from 'react';
import { keepLast } from '@/engine/collections';
import type { Seat } from '@/protocol/room-messages';
import { newId } from '@/shared/browser/chance';
import { tabMemory } from '@/shared/storage/local-storage';
import { savedStore } from '@/shared/storage/saved-store';
import { seatsFormat, type KeptSeat } from './seats-save';

const SEATS_KEPT = 10;
/** An older seat is dropped only when its room must have ended. */
const MAY_BE_OPEN_MS = 24 * 3_600_000;

const store = savedStore(seatsFormat);

/** Longer than a room that nobody plays in is kept, even through a night with the server off. */
const OFFERED_MS = 18 * 3_600_000;

export function useKeptSeats(): KeptSeat[] {
  const seats = store.use((saved) => saved.seats);
  const [now] = useState(Date.now);
  return seats.filter((seat) =>
    seat.at === undefined ? seat === seats.at(-1) : now - seat.at < OFFERED_MS,
  );
}

/** A tab goes back to its own seat unasked. Other tabs' seats are only offered. */
export function seatOfThisTab(code: string): Seat | null {
  const token = tabMemory.get(`seat:${code}`);
  return token ? { code, token } : null;
}

export const newSecret = (): string => newId() + newId();

/**
 * What a Join carries beside its nickname. Until one has been answered the attempt stays the same,
 * in this tab or under the same nickname in another, so a seat that it was given is found again.
 */
export function beginJoining(nickname: string): { attempt: string; device: string } {
  const { device = newSecret(), joining } = store.latest();
  const earlier = nickname && joining?.nickname === nickname && joining.attempt;
  const attempt = tabMemory.get('joining') || earlier || newSecret();
  tabMemory.set('joining', attempt);
  store.update((saved) => ({ ...saved, device, joining: { attempt, nickname } }));
  return { attempt, device };
}

export function endJoining(): void {
  tabMemory.set('joining', '');
  store.update((saved) => ({ ...saved, joining: undefined }));
}

export function keepSeat(seat: KeptSeat): void {
  tabMemory.set(`seat:${seat.code}`, seat.token);
  store.update(({ seats, ...rest }) => ({
    ...rest,
    seats: keepLast(
      [...seats.filter(({ token }) => token !== seat.token), { ...seat, at: Date.now() }],
      SEATS_KEPT,
      ({ at = 0 }) => Date.now() - at < MAY_BE_OPEN_MS,
    ),
  }));
}

export function forgetSeat({ code, token }: Seat): void {
  tabMemory.set(`seat:${code}`, '');
  store.update(({ seats, ...rest }) => ({
    ...rest,
    seats: seats.filter((seat) => seat.token !== token),
  }));
}

/** The seat is no longer offered, and is remembered only until the server has freed it. */
export function giveUpSeat({ code, token }: Seat): void {
  forgetSeat({ code, token });
  store.update((saved) => ({ ...saved, left: [...(saved.left ?? []), { code, token }] }));
}

export const seatsToFree = (): Seat[] => store.latest().left ?? [];

export function useIsLeaving(code: string | undefined): boolean {
  return store.use(({ left = [] }) => left.some((seat) => seat.code === code));
}

export function markFreed({ token }: Seat): void {
  store.update((saved) => ({ ...saved, left: saved.left?.filter((seat) => seat.token !== token) }));
}
