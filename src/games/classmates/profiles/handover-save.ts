import * as v from 'valibot';
import { moment } from '@/protocol/schemas';
import type { SaveFormat } from '@/shared/storage/save-format';

const schema = v.object({
  /** Set while the device is being passed round a class. */
  handover: v.fallback(
    v.nullable(v.object({ classId: v.string(), pin: v.string(), until: moment })),
    null,
  ),
});

type HandoverSave = v.InferOutput<typeof schema>;

export const handoverFormat: SaveFormat<HandoverSave> = { key: 'handover', migrations: [], schema };
