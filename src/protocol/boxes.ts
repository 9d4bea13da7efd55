import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { textUpTo } from '@/engine/schemas';
import { count, moment } from './schemas';
import { COMMON_REFUSALS } from './server-api';

const KIB = 1024;
const MIB = 1024 * KIB;
const DAY = 24 * 3_600_000;

export const BOX_KINDS = [
  'homework',
  'profiles',
  'pupil',
  'pack',
  'picture',
  'room-picture',
] as const;
export type BoxKind = (typeof BOX_KINDS)[number];

export interface BoxLimits {
  /** Characters. The whole request must also fit in 256 KiB. */
  contentLength: number;
  /** Characters of base64, which is four for every three sealed bytes. */
  messageLength: number;
  /** Held from named senders, and as much again from unnamed ones. What is deleted does not count. */
  messages: number;
  bytes: number;
  /** How long it takes messages: from when it was last put, rounded up to a whole day. */
  lifeMs: number;
}

export const MAX_BOX_CONTENT = 64 * KIB;
export const MAX_PICTURE_BYTES = 150 * KIB;

/** Of a box that only gives out its content. */
const READ_ONLY = { contentLength: 240 * KIB, messageLength: 0, messages: 0, bytes: 0 };

export const holdsPicture = (kind: BoxKind): boolean => kind.endsWith('picture');

export const BOX_LIMITS: Record<BoxKind, BoxLimits> = {
  homework: {
    contentLength: MAX_BOX_CONTENT,
    messageLength: 64 * KIB,
    messages: 10_000,
    bytes: 64 * MIB,
    lifeMs: 140 * DAY,
  },
  profiles: {
    contentLength: MAX_BOX_CONTENT,
    messageLength: 240 * KIB,
    messages: 2500,
    bytes: 256 * MIB,
    lifeMs: 14 * DAY,
  },
  pupil: { ...READ_ONLY, lifeMs: 140 * DAY },
  pack: { ...READ_ONLY, lifeMs: 140 * DAY },
  // A day more than what shows it, which is put a moment later and so perhaps after midnight.
  picture: { ...READ_ONLY, lifeMs: 141 * DAY },
  'room-picture': { ...READ_ONLY, lifeMs: DAY },
};

/** How long after a box has closed its owner can still read it: over a year, and the holidays. */
export const KEPT_MS = 400 * DAY;

export const BOX_REFUSALS = [
  ...COMMON_REFUSALS,
  'too-large',
  /** There never was one, or it has been deleted, or it has closed to all but its owner. */
  'no-such-box',
  /** The token is missing, or is not the one that the id comes from. */
  'not-owner',
  /** A new box needs the staff passcode, on a server that has one. */
  'staff-only',
  'box-full',
  'store-full',
] as const;
export type BoxRefusal = (typeof BOX_REFUSALS)[number];

/** The owner's secret, sent as `Authorization: Bearer`: at least 128 bits in hex or base64url. */
export const boxTokenSchema = v.pipe(v.string(), v.regex(/^[\w-]{22,128}$/));

/** Only a token's holder can claim its id, and the server checks a token without keeping it. */
export function boxIdOf(token: string): string {
  return bytesToHex(sha256(utf8ToBytes(token)).subarray(0, 16));
}

export const boxIdSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

/** A room's has five letters, so the length tells the two apart. */
export const BOX_CODE_LENGTH = 8;

/** A code as it was typed, in either case and with any spaces or dashes. */
export const boxCodeSchema = v.pipe(
  textUpTo(40),
  v.transform((typed) => typed.replace(/[\s-]/g, '').toUpperCase()),
  v.regex(new RegExp(`^[A-Z]{${BOX_CODE_LENGTH}}$`)),
);

/**
 * The body of `PUT /api/boxes/:id`. Putting it again keeps the code and the messages, replaces the
 * content, and begins its life anew. The kind cannot change.
 */
export const boxRequestSchema = v.object({
  kind: v.picklist(BOX_KINDS),
  content: v.string(),
});
export type BoxRequest = v.InferOutput<typeof boxRequestSchema>;

/** Its reply. The box closes at `expiresAt`. */
export const boxReceiptSchema = v.object({ code: v.string(), expiresAt: moment });
export type BoxReceipt = v.InferOutput<typeof boxReceiptSchema>;

/** The reply to `GET /api/boxes/:idOrCode`. */
export const boxSchema = v.object({
  id: v.string(),
  ...boxRequestSchema.entries,
  ...boxReceiptSchema.entries,
});
export type Box = v.InferOutput<typeof boxSchema>;

/** The body of `POST /api/boxes/:id/messages`. Either alphabet of base64 will do. */
export const messageRequestSchema = v.object({
  sealed: v.pipe(v.string(), v.regex(/^[\w+/-]+={0,2}$/)),
});

/** Its reply, given once the message is on the disk. The same text again gets the same number. */
export const messageReceiptSchema = v.object({ seq: count });

/** `seq` grows with each message, by leaps. A box never uses one twice, even after a restore. */
const boxMessageSchema = v.object({ seq: count, sealed: v.string(), at: moment });
export type BoxMessage = v.InferOutput<typeof boxMessageSchema>;

/** The reply to `GET /api/boxes/:id/messages?after=N`. The two DELETE routes reply 204. */
export const messagePageSchema = v.object({
  /** Oldest first. */
  messages: v.array(boxMessageSchema),
  /** How many the whole box holds now. */
  count,
  /** Whether to ask again, after the last of these. */
  more: v.boolean(),
});
export type MessagePage = v.InferOutput<typeof messagePageSchema>;
