import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { changeRecords } from '@/records/document/records';
import { useRecord } from '@/records/document/use-records';
import { MAX_CARDS } from '@/shared/answer-cards/markers';
import { cardsFormat, type Claim } from './cards-record';
import { classFormat } from './class-record';
import { DEMO_ID, demoClass } from './demo-class';
import { usePeopleOf } from './use-people';

type Pupils = readonly { id: string }[];

/** Who holds which card, leavers included. Where claims clash, the earliest stands. */
export function holdersOf(claims: readonly Claim[]): Map<string, number> {
  const holders = new Map<string, number>();
  const inOrder = [...claims].sort(
    (a, b) => a.givenAt - b.givenAt || a.card - b.card || (a.personId < b.personId ? -1 : 1),
  );
  for (const { personId, card } of inOrder)
    if (!holders.has(personId) && ![...holders.values()].includes(card))
      holders.set(personId, card);
  return holders;
}

/** Gives a card to each who has none, while there are any. A leaver's goes last, as she may come back. */
export function withCardsFor(people: Pupils, claims: Claim[], now: number): Claim[] {
  const holders = holdersOf(claims);
  const inUse = new Set(people.map(({ id }) => holders.get(id)));
  const wasGiven = (card: number): number => Number(claims.some((one) => one.card === card));
  const free = Array.from({ length: MAX_CARDS }, (_, at) => at + 1)
    .filter((card) => !inUse.has(card))
    .sort((a, b) => wasGiven(a) - wasGiven(b));
  // A clock that is behind must not put a new claim before those that it knows of.
  const givenAt = Math.max(now, ...claims.map((one) => one.givenAt + 1));
  const given = people
    .filter(({ id }) => !holders.has(id))
    .flatMap(({ id: personId }, at) => (free[at] ? { personId, card: free[at], givenAt } : []));
  if (given.length === 0) return claims;
  const isTaken = (card?: number): boolean => given.some((one) => one.card === card);
  const kept = claims.filter(
    ({ personId, card }) => !isTaken(card) && !isTaken(holders.get(personId)),
  );
  return [...kept, ...given];
}

function changeClaims(
  id: string,
  change: (claims: Claim[], people: Pupils) => Claim[],
): Promise<null> {
  return changeRecords(async (document) => {
    const people = (await document.get(classFormat, id))?.people;
    const claims = (await document.get(cardsFormat, id))?.claims ?? [];
    if (people) await document.put(cardsFormat, { id, claims: change(claims, people) });
    return null;
  });
}

/** Once she has seen to those whose card has changed. */
export function forgetClashes(classId: string): Promise<null> {
  return changeClaims(classId, (claims) => {
    const holders = holdersOf(claims);
    return claims.filter(({ personId, card }) => holders.get(personId) === card);
  });
}

type CardNumbers = ReadonlyMap<string, number>;

interface ClassCards {
  numbers: CardNumbers;
  /** The ids of those who were given another card too, by a device that knew no better. */
  changed: string[];
  /** Why new numbers could not be saved. */
  error: Error | null;
}

/** Numbers are given, and saved, as soon as they are asked for. The demo class never changes, so it stores none. */
export function useClassCards(classId: string | null): ClassCards {
  const id = classId ?? '';
  const own = usePeopleOf(id);
  const people = id === DEMO_ID ? demoClass.people : own;
  const stored = useRecord(cardsFormat, id);
  const { isUnsaved, ...cards } = useMemo(() => {
    const before = stored?.claims ?? [];
    const claims = withCardsFor(people, before, 0);
    const holders = holdersOf(claims);
    const numbers = new Map(
      [...holders].filter(([one]) => people.some((person) => person.id === one)),
    );
    const changed = [...numbers.keys()].filter((one) =>
      claims.some(({ personId, card }) => personId === one && card !== numbers.get(one)),
    );
    return { numbers, changed, isUnsaved: claims !== before };
  }, [people, stored]);

  const { error } = useQuery({
    queryKey: ['give-cards', id, [...cards.numbers]],
    queryFn: () => changeClaims(id, (claims, present) => withCardsFor(present, claims, Date.now())),
    enabled: isUnsaved && id !== DEMO_ID,
    gcTime: 0,
  });
  return { ...cards, error };
}

/** Each pupil's card, by her id. In a class of more than `MAX_CARDS`, the last to come have none. */
export function useCardNumbers(classId: string | null): CardNumbers {
  return useClassCards(classId).numbers;
}
