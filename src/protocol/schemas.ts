import * as v from 'valibot';
import { WORD_LANGUAGES } from '@/engine/languages';
import { amount, count, languageTag, validItemsOf } from '@/engine/schemas';
import { CATEGORIES, LEVELS } from '@/engine/settings';
import { SUPPORTS } from '@/engine/supports';

export { amount, count, languageTag, validItemsOf };

export const language = v.picklist(WORD_LANGUAGES);
export const level = v.picklist(LEVELS);
export const category = v.picklist(CATEGORIES);
export const listChoice = { language, category, level };

export const supportsSchema = v.object(v.entriesFromList(SUPPORTS, v.optional(v.boolean())));

/** Milliseconds since 1970, no later than a `Date` can hold. */
export const moment = v.pipe(count, v.maxValue(8.64e15));

/** An optional field that is dropped if it is bad, and so costs only itself. */
export function ifValid<T>(
  schema: v.GenericSchema<unknown, T>,
): v.OptionalSchema<v.GenericSchema<unknown, T>, undefined> {
  return v.fallback(v.optional(schema), undefined);
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Null for text that is not JSON of that shape. */
export function readJson<T>(schema: v.GenericSchema<unknown, T>, text: string): T | null {
  const result = v.safeParse(schema, parseJson(text));
  return result.success ? result.output : null;
}
