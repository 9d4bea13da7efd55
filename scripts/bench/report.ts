const RUNS = 5;

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

export async function repeated<T>(measure: () => Promise<T>, runs = RUNS): Promise<T[]> {
  const results: T[] = [];
  while (results.length < runs) results.push(await measure());
  return results;
}

interface Target {
  atMost?: number;
  atLeast?: number;
  /** The same measure of the empty page. */
  baseline?: number;
}

/** Prints one figure. A missed target makes the command fail. */
export function report(name: string, value: number, unit: string, target: Target = {}): void {
  const { atMost, atLeast, baseline } = target;
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  if (!met) process.exitCode = 1;
  const notes = [
    baseline !== undefined && `${(value / baseline).toFixed(2)} × baseline`,
    atMost !== undefined && `target ≤ ${atMost}`,
    atLeast !== undefined && `target ≥ ${atLeast}`,
    !met && 'MISSED',
  ];
  const figure = `${Number(value.toFixed(value < 1 ? 3 : value < 100 ? 2 : value < 1000 ? 1 : 0))} ${unit}`;
  console.log(`${name.padEnd(50)}${figure.padEnd(12)}${notes.filter(Boolean).join(', ')}`);
}
