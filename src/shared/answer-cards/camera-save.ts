import * as v from 'valibot';
import { optionalId, type SaveFormat } from '@/shared/storage/save-format';

/** The camera that she chose. Its id means nothing to another browser, so no backup takes it. */
export const cameraFormat: SaveFormat<{ deviceId: string | null }> = {
  key: 'camera',
  migrations: [],
  schema: v.object({ deviceId: optionalId }),
};
