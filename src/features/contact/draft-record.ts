import * as v from 'valibot';
import type { Identified } from '@/shared/storage/database';
import type { SaveFormat } from '@/shared/storage/save-format';
import { messageSchema, type ContactMessage } from './message';

export const contactDraftFormat: SaveFormat<ContactMessage & Identified> = {
  key: 'contact-drafts',
  migrations: [],
  schema: v.object({ id: v.string(), ...messageSchema.entries }),
};
