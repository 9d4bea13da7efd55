import * as v from 'valibot';
import { union } from '@/engine/collections';
import { MAX_NAME_LENGTH } from '@/engine/letters';
import { textUpTo } from '@/engine/schemas';
import { validItemsOf } from '@/protocol/schemas';
import { keyText } from '@/shared/boxes/secrets-save';
import { FIRST_OWNER } from '@/shared/storage/owner';
import type { MergedFormat, SaveFormat } from '@/shared/storage/save-format';

export const MOST_SLIPS = 12;

const pupil = v.object({
  id: v.string(),
  /** A first name from her slip, or whatever she typed. */
  name: v.string(),
  /** 2 or more, where an earlier child on this device has that name. */
  nth: v.optional(v.number()),
  /** She has what the device held before anyone gave a name. */
  isFirst: v.optional(v.boolean()),
  /** One for each class that she is in. */
  slips: validItemsOf(v.object({ code: v.string(), key: keyText })),
});

/** A child who uses this device. */
export type Pupil = v.InferOutput<typeof pupil>;

/** What her saves are kept under. */
export const ownerOf = ({ id, isFirst }: Pupil): string => (isFirst ? FIRST_OWNER : id);

export const pupilsFormat: MergedFormat<{ pupils: Pupil[] }> = {
  key: 'pupils',
  migrations: [],
  schema: v.object({ pupils: validItemsOf(pupil) }),
  merge: (mine, theirs) => ({
    pupils: union(
      mine.pupils,
      mine.pupils.some(({ isFirst }) => isFirst)
        ? theirs.pupils.map((one) => ({ ...one, isFirst: undefined }))
        : theirs.pupils,
      ({ id }) => id,
      (own, other) => ({
        ...own,
        slips: union(own.slips, other.slips, ({ code }) => code),
      }),
    ),
  }),
};

/** Who made a result, or is playing in a room. It only ever travels sealed to the teacher. */
export const senderSchema = v.object({
  id: textUpTo(40),
  nth: v.optional(v.number()),
  /** A `proofOf` each of her slips. */
  proofs: v.pipe(v.array(textUpTo(32)), v.maxLength(MOST_SLIPS)),
});
export type Sender = v.InferOutput<typeof senderSchema>;

/** In a slip's QR code. */
export const slipLinkFormat: SaveFormat<{ code: string; name: string }> = {
  key: 'slip-link',
  migrations: [],
  schema: v.object({ code: textUpTo(20), name: textUpTo(MAX_NAME_LENGTH) }),
};
