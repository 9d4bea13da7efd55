import { useEffect, useEffectEvent } from 'react';
import { qualifies, standings } from '../../engine/ranking';
import { useDelivery, type SentScore } from './outbox';
import { keepUnsaved, useScores } from './scores';
import type { UnsavedScore } from './scores-save';

interface ScoreOffer {
  /** Its place on the device's board, or 0 if it is not there. */
  rank: number;
  delivery: SentScore['status'] | undefined;
  /** The ranked game, if it has yet to go to the shared board. */
  toSend: UnsavedScore['ranked'];
}

/** Where a finished game's score stands. One that could still be saved is kept, to be offered again. */
export function useScoreOffer({ score, ranked }: UnsavedScore): ScoreOffer {
  const entries = useScores((scores) => scores.entries);
  const delivery = useDelivery(ranked?.ticket);
  const rank = standings(entries, score.board).findIndex(({ id }) => id === score.id) + 1;
  const toSend = score.points > 0 && (!delivery || delivery === 'rude-name') ? ranked : null;
  const isOpen = rank === 0 && !delivery && (toSend !== null || qualifies(entries, score));
  const keep = useEffectEvent(() => isOpen && keepUnsaved({ score, ranked }));
  useEffect(() => void keep(), [score.id]);
  return { rank, delivery, toSend };
}
