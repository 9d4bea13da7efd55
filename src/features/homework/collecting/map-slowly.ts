const TURN_MS = 12;

/** A `map` that lets the page answer meanwhile. Opening one result takes a cheap phone some 10 ms. */
export async function mapSlowly<T, R>(items: readonly T[], work: (item: T) => R): Promise<R[]> {
  const results: R[] = [];
  let began = performance.now();
  for (const item of items) {
    if (performance.now() - began > TURN_MS) {
      await new Promise((resume) => setTimeout(resume));
      began = performance.now();
    }
    results.push(work(item));
  }
  return results;
}
