import * as v from 'valibot';
import type { PlayerMove } from '@/engine/room/round';
import {
  avatarSchema,
  pageConnectionSchema,
  guessSchema,
  hostActionSchema,
  playSchema,
  sealedSchema,
} from '@/protocol/room-messages';
import { setupSchema } from '@/protocol/room-setup';
import { count } from '@/protocol/schemas';

/** The first entry of a room's log. Tokens are in the log only as digests. */
export const firstEntrySchema = v.object({
  /** From 2, a room seats those who join once its game has ended. */
  version: v.picklist([1, 2]),
  setup: setupSchema,
  /** Begins each of the room's tokens, to tell a removed player's from another room's. */
  stamp: v.string(),
  hostKey: v.string(),
  /** A digest of the address that opened it. */
  opener: v.string(),
});
export type FirstEntry = v.InferOutput<typeof firstEntrySchema>;

/** One connection, to one process. */
const connectionSchema = v.object({
  id: v.string(),
  process: v.string(),
  caller: v.optional(pageConnectionSchema),
});
export type Connection = v.InferOutput<typeof connectionSchema>;

const [answer, nudge, goOn] = playSchema.options;

/** What is passed to the rules as it is. */
const moveSchema = v.variant('type', [
  v.object({ type: v.literal('guess'), id: count, ...guessSchema.entries }),
  v.object({ ...answer.entries, id: count }),
  v.object({ ...nudge.entries, id: count }),
  v.object({ ...goOn.entries, id: count }),
  v.object({ type: v.literal('deadline') }),
  hostActionSchema,
]);
export type LoggedMove = v.InferOutput<typeof moveSchema>;
export type SeatMove = Extract<LoggedMove, { type: PlayerMove['type'] }>;

/** Every later entry. `line` is a connection, which takes a seat with `sit` and drops with `stand`. */
export const eventSchema = v.variant('type', [
  moveSchema,
  v.object({
    type: v.literal('join'),
    key: v.string(),
    line: connectionSchema,
    name: v.string(),
    avatar: avatarSchema,
    sealed: sealedSchema,
    device: v.optional(v.string()),
    /** The limit on players, so that the log folds alike whatever the limit is later. */
    most: count,
  }),
  v.object({ type: v.literal('sit'), key: v.string(), line: connectionSchema }),
  v.object({ type: v.literal('stand'), line: v.string() }),
  v.object({ type: v.literal('leave'), id: count }),
]);
export type LogEvent = v.InferOutput<typeof eventSchema>;
export type Arrival = Extract<LogEvent, { type: 'join' | 'sit' }>;
