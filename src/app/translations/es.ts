import type { CoreMessages } from '../../shared/i18n/messages';

const tables = import.meta.glob<object>('../../**/messages.es.ts', { eager: true, import: 'es' });

/** Gathered into one file, so that changing the language takes one request. */
export const translation = Object.assign({}, ...Object.values(tables)) as CoreMessages;
