import * as v from 'valibot';
import { moment } from '@/protocol/schemas';
import type { SaveFormat } from '@/shared/storage/save-format';

const schema = v.object({ savedAt: v.fallback(v.nullable(moment), null) });

export const backupLogFormat: SaveFormat<v.InferOutput<typeof schema>> = {
  key: 'backup-log',
  // Version 1 also held what its reminders needed.
  migrations: [(state: unknown): unknown => v.parse(schema, state)],
  schema,
};
