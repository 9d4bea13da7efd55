import * as v from 'valibot';
import { moment } from '@/protocol/schemas';
import { optionalId, type SaveFormat } from '@/shared/storage/save-format';

const COPY_PLACES = ['server', 'file', 'download'] as const;
export type CopyPlace = (typeof COPY_PLACES)[number];

const schema = v.object({
  /** Whether Keep your work safe is still to come, is on screen, or has been met. */
  step: v.fallback(v.picklist(['to-come', 'open', 'met']), 'to-come'),
  /** The key that the step shows. It stays the same through a reload, as she may have written it down. */
  offered: optionalId,
  key: optionalId,
  /** Null while no copy is kept. */
  place: v.fallback(v.nullable(v.picklist(COPY_PLACES)), null),
  copiedAt: v.fallback(v.nullable(moment), null),
  /** The server's copy under the key before this one, until it has been closed. */
  toClose: v.fallback(v.nullable(v.object({ id: v.string(), token: v.string() })), null),
});

export type KeySave = v.InferOutput<typeof schema>;

/** It is never in a backup. */
export const keyFormat: SaveFormat<KeySave> = { key: 'key', migrations: [], schema };

/** In the QR code of a printed key. */
export const keyLinkFormat: SaveFormat<{ key: string }> = {
  key: 'key-link',
  migrations: [],
  schema: v.object({ key: v.string() }),
};
