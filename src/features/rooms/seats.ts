import type { Seat } from '../../protocol/room-messages';
import { tabMemory } from '../../shared/storage/local-storage';
import { savedStore } from '../../shared/storage/saved-store';
import { seatsFormat, type KeptSeat } from './seats-save';

const SEATS_KEPT = 10;

const store = savedStore(seatsFormat);

export function useKeptSeats(): KeptSeat[] {
  return store.use(({ seats }) => seats);
}

/** A tab goes back to its own seat unasked. Other tabs' seats are only offered. */
export function seatOfThisTab(code: string): Seat | null {
  const token = tabMemory.get(`seat:${code}`);
  return token ? { code, token } : null;
}

export function keepSeat(seat: KeptSeat): void {
  tabMemory.set(`seat:${seat.code}`, seat.token);
  store.update(({ seats }) => ({
    seats: [...seats.filter(({ token }) => token !== seat.token), seat].slice(-SEATS_KEPT),
  }));
}

export function forgetSeat({ code, token }: Seat): void {
  tabMemory.set(`seat:${code}`, '');
  store.update(({ seats }) => ({ seats: seats.filter((seat) => seat.token !== token) }));
}
