import * as v from 'valibot';
import { moment, validItemsOf } from '@/protocol/schemas';
import type { SaveFormat } from '@/shared/storage/save-format';

const seat = v.object({
  code: v.string(),
  token: v.string(),
  /** Null for the host. */
  name: v.nullable(v.string()),
  /** When it was last sat in. */
  at: v.optional(moment),
});

export type KeptSeat = v.InferOutput<typeof seat>;

const schema = v.object({
  seats: validItemsOf(seat),
  /** Seats that were given up, which the server has yet to hear. */
  left: v.optional(validItemsOf(v.pick(seat, ['code', 'token']))),
  /** Random. It is how a room knows the device of a player whom the host has removed. */
  device: v.fallback(v.optional(v.string()), undefined),
  /** A Join that has had no answer. */
  joining: v.fallback(
    v.optional(v.object({ attempt: v.string(), nickname: v.string() })),
    undefined,
  ),
});

/** This device's places in rooms, for coming back after its tab was closed. */
export const seatsFormat: SaveFormat<v.InferOutput<typeof schema>> = {
  key: 'seats',
  migrations: [],
  schema,
};
