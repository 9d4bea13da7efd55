import { useEffect, useEffectEvent } from 'react';
import { qualifies, rankOf } from '@/engine/ranking';
import { useDelivery, type SentScore } from './outbox';
import { keepUnsaved, useScores } from './scores';
import type { UnsavedScore } from './scores-save';

interface ScoreOffer {
  /** Its place on the device's board, or 0 if it is not there. */
  rank: number;
  delivery: SentScore['status'] | undefined;
  /** The ranked game, if it has yet to go to the shared board. */
  toSend: UnsavedScore['ranked'];
  /** Whether a name is wanted for it, for either board. */
  needsName: boolean;
}

/** Whether a finished game's score is saved, and its rank. One that could still be saved is kept, to be offered again. */
export function useScoreOffer({ score, ranked }: UnsavedScore): ScoreOffer {
  const { entries, removed } = useScores();
  const isWanted = score.points > 0 && !removed.includes(score.id);
  const delivery = useDelivery(ranked?.ticket);
  const rank = rankOf(entries, score);
  const toSend = isWanted && (!delivery || delivery === 'rude-name') ? ranked : null;
  const needsName = toSend !== null || (isWanted && qualifies(entries, score));
  const keep = useEffectEvent(
    () => needsName && rank === 0 && !delivery && keepUnsaved({ score, ranked }),
  );
  useEffect(() => void keep(), [score.id]);
  return { rank, delivery, toSend, needsName };
}
