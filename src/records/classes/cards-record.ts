import * as v from 'valibot';
import { count, moment, validItemsOf } from '@/protocol/schemas';
import type { RecordFormat } from '@/records/document/record-format';
import { MAX_CARDS } from '@/shared/answer-cards/markers';

const claim = v.object({
  personId: v.string(),
  card: v.pipe(count, v.minValue(1), v.maxValue(MAX_CARDS)),
  givenAt: moment,
});

const schema = v.object({
  /** That of the class. */
  id: v.string(),
  claims: validItemsOf(claim),
});

/** That one device gave one pupil a card. Another device may have given it to someone else. */
export type Claim = v.InferOutput<typeof claim>;

export const cardsFormat: RecordFormat<v.InferOutput<typeof schema>> = {
  key: 'class-cards',
  migrations: [],
  lists: { claims: { keyOf: ({ personId, card, givenAt }) => `${personId} ${card} ${givenAt}` } },
  schema,
};
