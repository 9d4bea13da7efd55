import type { en } from './messages';
import type { Register } from './register';
import type { Report } from './report-record';

/** How many took part, in the same words on a report, on its paper and on its tile. */
export function turnoutOf(
  { kind }: Report,
  { pupils, matched, missing }: Register,
  t: typeof en.reports,
): string {
  const classSize = matched + missing.length;
  if (classSize === 0) return t.tookPart[kind](pupils);
  const ofClass = t.handedInOf(matched, classSize);
  return pupils > matched ? `${ofClass} · ${t.namesUnmatched(pupils - matched)}` : ofClass;
}
