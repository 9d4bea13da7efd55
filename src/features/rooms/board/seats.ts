import { useLingui } from '@lingui/react/macro';
import { useEffect } from 'react';
import { withAbsence } from '@/engine/classmates/turns';
import { byId } from '@/engine/collections';
import { shortName, type Person } from '@/engine/people/people';
import type { HostView } from '@/engine/room/room-view';
import { useCardNumbers } from '@/records/classes/answer-cards';
import { useClasses } from '@/records/classes/classes';
import { useTurns } from '@/records/classes/turns';
import type { BoardGame } from './board-save';
import { actOnBoard } from './board-store';

/** A team, a pupil or a numbered card. */
export interface BoardSeat {
  id: number;
  name: string;
  person?: Person;
  isAway: boolean;
}

/** Names are read from the class as it is now. Whoever has been removed from it has no seat. */
export function useSeats({ teams, holders, plan, log, away }: BoardGame): BoardSeat[] {
  const { t } = useLingui();
  const people = useClasses().find(({ id }) => id === plan.classId)?.people ?? [];
  const seatOf = (id: number, name: string, person?: Person): BoardSeat => ({
    id,
    name,
    person,
    isAway: away.includes(id),
  });
  if (holders.length === 0)
    return log.players.map((id) => seatOf(id, teams[id - 1] ?? t`Card ${{ card: id }}`));

  const known = byId(people);
  const seats = holders.flatMap(({ card, personId }) => {
    const person = known.get(personId);
    return person ? seatOf(card, shortName(person, people), person) : [];
  });
  const hasNamesake = (seat: BoardSeat): boolean =>
    seats.some((other) => other !== seat && other.name === seat.name);
  return seats
    .map((seat) => (hasNamesake(seat) ? { ...seat, name: `${seat.name} (${seat.id})` } : seat))
    .sort((a, b) => a.id - b.id);
}

/** Seats whoever joins the class during a game. A card keeps its holder to the end, as it has her marks. */
export function useReseating({ holders, plan, log }: BoardGame, seats: BoardSeat[]): void {
  const numbers = useCardNumbers(holders.length > 0 ? plan.classId : null);
  useEffect(() => {
    const newcomers = [...numbers]
      .map(([personId, card]) => ({ personId, card }))
      .filter(
        (one) =>
          !holders.some(({ personId, card }) => personId === one.personId || card === one.card),
      );
    const players = [...seats.map(({ id }) => id), ...newcomers.map(({ card }) => card)];
    const hasChanged = newcomers.length > 0 || players.join() !== log.players.join();
    if (hasChanged && players.length > 0)
      actOnBoard({ type: 'reseat', holders: [...holders, ...newcomers], players });
  });
}

export function withNames(view: HostView, seats: BoardSeat[]): HostView {
  const names = new Map(seats.map(({ id, name }) => [id, name]));
  return {
    ...view,
    players: view.players.flatMap((player) => {
      const name = names.get(player.id);
      return name === undefined ? [] : { ...player, name };
    }),
    results: view.results.filter(({ id }) => names.has(id)),
  };
}

export type SetAway = (seat: BoardSeat, away: boolean) => void;

/** It goes in the class's register too, which the next game and Pick someone start from. */
export function useSetAway(classId: string | null): SetAway {
  const [, changeTurns] = useTurns(classId ?? '');
  return ({ id, person }, away) => {
    actOnBoard({ type: 'away', id, away });
    if (person) changeTurns((turns) => withAbsence(turns, person.id, away));
  };
}

/** The cards of those who are away today, since a game may be played again on a later day. */
export function useAwayToday({ plan, holders, away }: BoardGame): number[] {
  const [{ absent }] = useTurns(plan.classId ?? '');
  if (holders.length === 0) return away;
  return holders.flatMap(({ card, personId }) => (absent.includes(personId) ? card : []));
}
