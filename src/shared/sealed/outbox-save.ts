import * as v from 'valibot';
import { validItemsOf } from '../../protocol/schemas';
import type { SaveFormat } from '../storage/save-format';

/** Sending the same message again would not help. */
export const LASTING_REFUSALS = ['no-such-box', 'box-full', 'too-large'] as const;

const letter = v.object({
  id: v.string(),
  boxId: v.string(),
  /** Emptied once it is no longer waiting. */
  sealed: v.string(),
  status: v.picklist(['waiting', 'sent', ...LASTING_REFUSALS]),
});

export type Letter = v.InferOutput<typeof letter>;

export const sealedOutboxFormat: SaveFormat<{ letters: Letter[] }> = {
  key: 'sealed-outbox',
  migrations: [],
  schema: v.object({ letters: validItemsOf(letter) }),
};
