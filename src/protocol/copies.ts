import * as v from 'valibot';
import { count } from './schemas';
import { COMMON_REFUSALS } from './server-api';

const MIB = 1024 * 1024;

/** A teacher's ten years, with 1,800 photos, come to under 200 MiB. */
export const MAX_COPY_BYTES = 1024 * MIB;
/** Characters of base64 in one change. The largest pack fits. */
export const MAX_CHANGE_LENGTH = 8 * MIB;
export const MAX_CHANGES_AT_ONCE = 200;
/** How long a request for changes waits for one. */
export const COPY_WAIT_MS = 20_000;

/** Why a copy was closed on purpose. No device puts such a one back unasked. */
export const COPY_ENDINGS = ['copy-deleted', 'key-changed'] as const;
export type CopyEnding = (typeof COPY_ENDINGS)[number];

export const COPY_REFUSALS = [
  ...COMMON_REFUSALS,
  ...COPY_ENDINGS,
  'too-large',
  'no-such-copy',
  /** The copy never had that number: the server was restored, or the device has been away for long. */
  'unknown-seq',
  'not-owner',
  'staff-only',
  'copy-full',
  'store-full',
] as const;
export type CopyRefusal = (typeof COPY_REFUSALS)[number];

/** Tells the changes to one record or photo from the others, and nothing more. */
const name = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

/** Only `reopen` starts a copy again after it was deleted. */
export const openCopySchema = v.object({ reopen: v.optional(v.boolean(), false) });

export const sendChangesSchema = v.object({
  /** The last change that the sender has fetched. */
  after: count,
  changes: v.pipe(
    v.array(
      v.object({
        name,
        sealed: v.pipe(v.string(), v.regex(/^[\w+/=]+$/)),
        /** It takes the place of that name's changes up to `after`. */
        replaces: v.optional(v.boolean(), false),
      }),
    ),
    v.minLength(1),
    v.maxLength(MAX_CHANGES_AT_ONCE),
  ),
});
export type SendChanges = v.InferOutput<typeof sendChangesSchema>;

export const changesReceiptSchema = v.object({
  /** That of the last change. */
  seq: count,
  /** Whether nothing else had come since `after`. */
  wasCurrent: v.boolean(),
  /** The names among them whose changes are now many, and should be replaced by one. */
  toCompact: v.array(name),
});
export type ChangesReceipt = v.InferOutput<typeof changesReceiptSchema>;

export const changesPageSchema = v.object({
  changes: v.array(v.object({ seq: count, sealed: v.string() })),
  more: v.boolean(),
});
export type ChangesPage = v.InferOutput<typeof changesPageSchema>;
