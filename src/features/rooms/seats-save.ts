import * as v from 'valibot';
import { validItemsOf } from '../../protocol/schemas';
import type { SaveFormat } from '../../shared/storage/save-format';

const seat = v.object({
  code: v.string(),
  token: v.string(),
  /** Null for the host. */
  name: v.nullable(v.string()),
});

export type KeptSeat = v.InferOutput<typeof seat>;

/** This device's places in rooms, for coming back after its tab was closed. */
export const seatsFormat: SaveFormat<{ seats: KeptSeat[] }> = {
  key: 'seats',
  migrations: [],
  schema: v.object({ seats: validItemsOf(seat) }),
};
