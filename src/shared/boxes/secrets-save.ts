import * as v from 'valibot';
import { validItemsOf } from '@/protocol/schemas';
import type { MergedFormat } from '@/shared/storage/save-format';

/** 32 bytes in hex: a secret, a seed or a public key. */
export const keyText = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

const schema = v.object({
  /**
   * New boxes derive from the first. Any others came in backups and only open what they sealed, so
   * restoring a colleague's backup does not let that colleague read what is set here afterwards.
   */
  secrets: validItemsOf(keyText),
});

export const secretsFormat: MergedFormat<v.InferOutput<typeof schema>> = {
  key: 'secrets',
  migrations: [],
  schema,
  merge: (mine, theirs) => ({ secrets: [...new Set([...mine.secrets, ...theirs.secrets])] }),
};
