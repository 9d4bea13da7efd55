import * as v from 'valibot';
import type { MergedFormat } from '@/shared/storage/save-format';
import type { AvatarCode } from './avatar-code';

/** The code is null until the player has chosen anything. */
export const avatarFormat: MergedFormat<{ code: AvatarCode | null }> = {
  key: 'avatar',
  migrations: [],
  schema: v.object({
    // It leaves room for the parts of later versions.
    code: v.fallback(v.nullable(v.pipe(v.string(), v.regex(/^[0-9a-z]{1,16}$/))), null),
  }),
  merge: (mine, theirs) => ({ code: mine.code ?? theirs.code }),
};
