import * as v from 'valibot';
import { count } from '@/protocol/schemas';
import type { Identified } from '@/shared/storage/database';
import { optionalText, type SaveFormat } from '@/shared/storage/save-format';
import { MESSAGE_KINDS, type ContactMessage } from './message';

export const contactDraftFormat: SaveFormat<ContactMessage & Identified> = {
  key: 'contact-drafts',
  migrations: [],
  schema: v.object({
    id: v.string(),
    kind: v.fallback(v.picklist(MESSAGE_KINDS), 'message'),
    name: optionalText,
    email: optionalText,
    message: optionalText,
    rating: v.fallback(v.nullable(count), null),
  }),
};
