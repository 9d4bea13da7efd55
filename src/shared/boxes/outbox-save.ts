import * as v from 'valibot';
import { union } from '@/engine/collections';
import { validItemsOf } from '@/protocol/schemas';
import type { MergedFormat } from '@/shared/storage/save-format';

const letter = v.object({
  id: v.string(),
  boxId: v.string(),
  /** Emptied once the server has it. */
  sealed: v.string(),
  status: v.picklist(['waiting', 'sent', 'no-such-box', 'box-full', 'too-large']),
});

export type OutgoingMessage = v.InferOutput<typeof letter>;

export const sealedOutboxFormat: MergedFormat<{ letters: OutgoingMessage[] }> = {
  key: 'sealed-outbox',
  migrations: [],
  schema: v.object({ letters: validItemsOf(letter) }),
  merge: (mine, theirs) => ({ letters: union(mine.letters, theirs.letters, ({ id }) => id) }),
};
