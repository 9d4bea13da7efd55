import * as v from 'valibot';
import { validItemsOf } from '@/protocol/schemas';
import type { RecordSize } from '@/shared/storage/backup-log';
import type { SaveFormat } from '@/shared/storage/save-format';

/** 32 bytes in hex: a secret, a seed or a public key. */
export const keyText = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

const schema = v.object({
  /**
   * New boxes derive from the first. Any others came in backups and only open what they sealed, so
   * restoring a colleague's backup does not let that colleague read what is set here afterwards.
   */
  secrets: validItemsOf(keyText),
});

export const secretsFormat: SaveFormat<v.InferOutput<typeof schema>> = {
  key: 'secrets',
  migrations: [],
  schema,
};

/** How the backup log knows that a backup holds this secret. */
export const secretSize = (secret: string): RecordSize => ({ id: secret.slice(0, 8), size: 1 });
