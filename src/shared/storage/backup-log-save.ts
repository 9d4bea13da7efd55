import * as v from 'valibot';
import { count, moment, validItemsOf } from '@/protocol/schemas';
import type { SaveFormat } from './save-format';

const schema = v.object({
  savedAt: v.fallback(v.nullable(moment), null),
  /** How many people or words each class and pack had in the last backup. */
  covered: validItemsOf(v.object({ id: v.string(), size: count })),
  quietUntil: v.fallback(moment, 0),
});

type BackupLog = v.InferOutput<typeof schema>;

export const backupLogFormat: SaveFormat<BackupLog> = { key: 'backup-log', migrations: [], schema };
