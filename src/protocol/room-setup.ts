import * as v from 'valibot';
import { ROOM_RULES } from '@/engine/room/rules';
import { MAX_ROUNDS, MOST_TEAMS, type RoomOptions, type RoomSetup } from '@/engine/room/setup';
import { FIGURES } from '@/engine/settings';
import { count, supportsSchema } from './schemas';

/** Of any message to a room. A setup is by far the largest. */
export const MESSAGE_BYTES = 128 * 1024;

export const roomOptionsSchema = v.object({
  seconds: v.nullable(v.pipe(count, v.minValue(1), v.maxValue(600))),
  teams: v.pipe(count, v.maxValue(MOST_TEAMS)),
  madeUpNames: v.boolean(),
  figure: v.picklist(FIGURES),
  supports: supportsSchema,
}) satisfies v.GenericSchema<RoomOptions>;

export const sealingSchema = v.object({
  label: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  publicKey: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/)),
});

const rounds = v.union(
  Object.values(ROOM_RULES).map(({ setupSchema, isWhole }) =>
    v.pipe(v.array(setupSchema), v.minLength(1), v.maxLength(isWhole ? 1 : MAX_ROUNDS)),
  ),
);

/** The host's device deals, so only what will be played leaves it. */
export const setupSchema: v.GenericSchema<RoomSetup> = v.pipe(
  v.object({
    game: v.optional(v.pipe(v.string(), v.regex(/^[\w-]{1,30}$/))),
    rules: roomOptionsSchema,
    sealing: v.optional(sealingSchema),
    rounds,
  }),
  v.check(
    ({ rules, rounds }) =>
      rules.seconds !== null || rounds.every(({ game }) => !ROOM_RULES[game].isWhole),
  ),
);
