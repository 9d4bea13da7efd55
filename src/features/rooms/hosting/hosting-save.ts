import * as v from 'valibot';
import { roomOptionsSchema } from '@/protocol/room-setup';
import { count, listChoice, validItemsOf } from '@/protocol/schemas';
import type { SaveFormat } from '@/shared/storage/save-format';

const plan = v.object({
  game: v.string(),
  /** For a game that can be played in several ways. */
  way: v.string(),
  /** Takes the category's place. */
  packId: v.nullable(v.string()),
  ...listChoice,
  classId: v.nullable(v.string()),
  /** Whose mark book the report goes in. */
  reportClassId: v.optional(v.nullable(v.string())),
  /** The ids of people whose face and name are not to be shown. */
  leftOut: v.array(v.string()),
  count,
  ...roomOptionsSchema.entries,
  movesOn: v.boolean(),
});

/** All that a host chooses. */
export type Plan = v.InferOutput<typeof plan>;

/** What the host's device knows of a deal besides its rounds. */
export const dealtEntries = {
  plan,
  /** As it was when its words were dealt. */
  packName: v.optional(v.string()),
  faces: v.array(v.object({ personId: v.string(), options: v.array(v.string()) })),
};

const hosted = v.object({ code: v.string(), edition: count, ...dealtEntries });

/** What the host's device knows of a game, and the server does not. */
export type Hosted = v.InferOutput<typeof hosted>;

const withPlan = v.looseObject({ plan: v.looseObject({}) });

/** In version 1 nicknames were typed unless she said otherwise, so a stored `false` is not her choice. */
function withMadeUpNames(state: unknown): unknown {
  const { games } = v.parse(v.object({ games: v.optional(v.array(v.unknown()), []) }), state);
  return {
    games: games.map((game) =>
      v.is(withPlan, game) ? { ...game, plan: { ...game.plan, madeUpNames: true } } : game,
    ),
  };
}

/** The latest is last. */
export const hostingFormat: SaveFormat<{ games: Hosted[] }> = {
  key: 'hosting',
  migrations: [withMadeUpNames],
  schema: v.object({ games: validItemsOf(hosted) }),
};
