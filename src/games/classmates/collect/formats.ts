import * as v from 'valibot';
import { keyText } from '../../../shared/sealed/secrets-save';
import type { SaveFormat } from '../../../shared/storage/save-format';
import { nameText } from '../class-record';

/** All that a box says in the open: no class, no teacher and no list. */
export const profileBoxFormat: SaveFormat<{ publicKey: string }> = {
  key: 'profile-box',
  migrations: [],
  schema: v.object({ publicKey: keyText }),
};

const schema = v.object({
  name: nameText,
  preferred: nameText,
  note: nameText,
  /** A JPEG in base64. */
  photo: v.nullable(v.string()),
});

export type Profile = v.InferOutput<typeof schema>;

/** What a pupil seals. */
export const profileFormat: SaveFormat<Profile> = { key: 'profile', migrations: [], schema };
