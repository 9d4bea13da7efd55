import * as v from 'valibot';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const amount = v.pipe(v.number(), v.finite(), v.minValue(0));

/** A language, then perhaps a script and a region. `Intl` accepts every tag of this shape. */
export const languageTag = v.pipe(
  v.string(),
  v.check((tag) => /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/.test(tag)),
);

/**
 * Every free text that the server takes begins as this. Normalising costs by the square of a run of
 * accents, and a pipe transforms nothing that has failed a check, so the length must come first.
 */
export function textUpTo(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(longest));
}

export const textOrNull = v.nullable(v.string());
export const texts = v.array(v.string());
export const outcomeOrNull = v.nullable(v.picklist(['won', 'lost']));

/** A list that keeps its good items and drops the bad. */
export function validItemsOf<T>(
  schema: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, T[]> {
  const list = v.pipe(
    v.array(v.unknown()),
    v.transform((items) =>
      items.flatMap((item) => {
        const result = v.safeParse(schema, item);
        return result.success ? [result.output] : [];
      }),
    ),
  );
  return v.fallback(list, () => []);
}
