import * as v from 'valibot';
import { count, language } from '../../protocol/schemas';
import type { SaveFormat } from '../../shared/storage/save-format';
import { MAX_PACK_ENTRIES, playableWord } from './packs/pack-record';

const hint = v.pipe(v.string(), v.maxLength(1000));

const challenge = v.object({
  /** Tells two challenges with the same word apart. */
  id: v.pipe(v.string(), v.maxLength(20)),
  word: playableWord,
  hint,
  language,
  /** How the sender did on the challenge that this one answers. */
  reply: v.optional(v.object({ won: v.boolean(), misses: count })),
});

export type Challenge = v.InferOutput<typeof challenge>;

export const challengeLinkFormat: SaveFormat<Challenge> = {
  key: 'challenge-link',
  migrations: [],
  schema: challenge,
};

const sharedPack = v.object({
  name: v.pipe(v.string(), v.maxLength(200)),
  language,
  /** Word and hint, without the field names, to keep a QR code small. */
  entries: v.pipe(
    v.array(v.tuple([playableWord, hint])),
    v.minLength(1),
    v.maxLength(MAX_PACK_ENTRIES),
  ),
});

export type SharedPack = v.InferOutput<typeof sharedPack>;

export const packLinkFormat: SaveFormat<SharedPack> = {
  key: 'pack-link',
  migrations: [],
  schema: sharedPack,
};
