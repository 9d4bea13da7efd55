import { useShallow } from 'zustand/shallow';
import { savedStore } from '@/shared/storage/saved-store';
import { outboxFormat, type Outbox } from './ranked-save';

export type SentScore = Outbox['letters'][number];

export const sentScores = savedStore(outboxFormat);

export function useDelivery(ticket: string | undefined): SentScore['status'] | undefined {
  return sentScores.use(({ letters }) => letters.find((sent) => sent.ticket === ticket)?.status);
}

/** A refused score keeps its log until the player has given another name or put it away. */
export function useRefusedScores(): SentScore[] {
  return sentScores.use(
    useShallow(({ letters }) =>
      letters.filter(({ status, log }) => status !== 'waiting' && log.length > 0),
    ),
  );
}
