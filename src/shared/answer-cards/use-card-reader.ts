import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { agree, NOTHING_SEEN, type Reading } from './agreement';
import { watchCards, type Scanned } from './scan';

/** So long into a question, a card that shows its last answer is taken to be on its way down. */
const LEFT_UP_MS = 3000;

interface CardReading {
  /** Null while there is none. */
  stream: MediaStream | null;
  /** The numbers of the cards that count. */
  cards: readonly number[];
  /** Those that have no answer, though they may have been read: one can be taken back. */
  missing: readonly number[];
  /** By card, the answers to the question before. */
  lastAnswers: Record<number, number>;
  /** Its number. With null, nothing counts. */
  question: number | null;
  /** Called once two frames agree on a card, and again whenever its answer changes. */
  onRead: (reading: Reading) => void;
}

/** Gives true if this browser has failed to read frames. */
export function useCardReader(options: CardReading): boolean {
  const { stream, cards, missing, lastAnswers, question, onRead } = options;
  const [failedOn, setFailedOn] = useState<MediaStream>();
  const asked = useRef({ at: 0, agreement: NOTHING_SEEN });

  useEffect(() => {
    asked.current = { at: performance.now(), agreement: NOTHING_SEEN };
  }, [question]);

  const hear = useEffectEvent(({ takenAt, sightings }: Scanned) => {
    if (question === null || takenAt < asked.current.at) return;
    const isEarly = takenAt - asked.current.at < LEFT_UP_MS;
    const ours = sightings.filter(
      ({ card, choice }) => cards.includes(card) && !(isEarly && choice === lastAnswers[card]),
    );
    const [agreement, readings] = agree(asked.current.agreement, ours, missing);
    asked.current.agreement = agreement;
    for (const reading of readings) onRead(reading);
  });

  useEffect(() => {
    if (stream) return watchCards(stream, (frame) => (frame ? hear(frame) : setFailedOn(stream)));
  }, [stream]);

  return failedOn === stream;
}
