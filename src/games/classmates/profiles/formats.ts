import * as v from 'valibot';
import { nameText } from '@/records/classes/class-record';
import { sentVoices } from '@/records/classes/sent-voices';
import { keyText } from '@/shared/boxes/secrets-save';
import { unchanged, type SaveFormat } from '@/shared/storage/save-format';

/** The box's unencrypted content. It names no class, teacher or pupil. */
export const profileBoxFormat: SaveFormat<{ publicKey: string }> = {
  key: 'profile-box',
  migrations: [],
  schema: v.object({ publicKey: keyText }),
};

const schema = v.object({
  name: nameText,
  preferred: nameText,
  nickname: v.optional(nameText, ''),
  note: nameText,
  pronouns: v.optional(nameText, ''),
  /** A JPEG in base64. */
  photo: v.nullable(v.string()),
  ...sentVoices.entries,
});

/** What a pupil's phone sends, encrypted. */
export const profileFormat: SaveFormat<v.InferOutput<typeof schema>> = {
  key: 'profile',
  migrations: [unchanged],
  schema,
};
