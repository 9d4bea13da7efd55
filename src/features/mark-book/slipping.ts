import { DAY_MS } from '@/shared/browser/calendar';
import { medianOf, percentOf, standingOf, sumOf, type Work } from './work';

/** Percentages: her own, and the median of the others who had the same homework. */
interface LowerScores {
  reason: 'scores';
  before: number;
  lately: number;
  othersBefore: number;
  othersLately: number;
}

export type Slipping = LowerScores | { reason: 'missing' };

const LATELY = { homeworks: 2, ms: 28 * DAY_MS };
const BEFORE = { least: 3, most: 6 };
const LEAST_OTHERS = 2;
/** In percentage points. */
const LEAST_FALL = { each: 10, together: 20 };
/** Ten words are a small sample. This keeps chance from naming somebody in every class each week. */
const STANDARD_ERRORS = 2.5;

/** The last few and those before them. Null if the last are not recent. */
function parted<T extends { work: Work }>(items: T[], now: number): [T[], T[]] | null {
  const lately = items.slice(-LATELY.homeworks);
  const isRecent = lately.every(({ work }) => now - work.report.createdAt <= LATELY.ms);
  return isRecent ? [items.slice(0, -LATELY.homeworks).slice(-BEFORE.most), lately] : null;
}

function lowerScores(homework: Work[], id: string, now: number): LowerScores | null {
  const scored = homework
    .filter(({ results }) => results.get(id)?.asked && results.size > LEAST_OTHERS)
    .slice(-LATELY.homeworks - BEFORE.most)
    .flatMap((work) => {
      const [own, others] = [work.results.get(id), medianOf(work, LEAST_OTHERS, id)];
      return own && others !== null ? { work, ...own, others } : [];
    });
  const [earlier = [], last = []] = parted(scored, now) ?? [];
  if (earlier.length < BEFORE.least) return null;

  const othersIn = (some: typeof scored): number =>
    some.reduce((sum, { others, asked }) => sum + others * asked, 0) / sumOf(some).asked;
  const [before, lately] = [percentOf(sumOf(earlier)), percentOf(sumOf(last))];
  const [othersBefore, othersLately] = [othersIn(earlier), othersIn(last)];
  const fall = before - lately - Math.max(0, othersBefore - othersLately);
  const pooled = percentOf(sumOf(scored));
  const error = Math.sqrt(
    pooled * (100 - pooled) * (1 / sumOf(earlier).asked + 1 / sumOf(last).asked),
  );
  return fall >= Math.max(LEAST_FALL.together, STANDARD_ERRORS * error) &&
    last.every((one) => before - percentOf(one) >= LEAST_FALL.each)
    ? { reason: 'scores', before, lately, othersBefore, othersLately }
    : null;
}

function hasStopped(homework: Work[], id: string, now: number): boolean {
  const settled = homework
    .map((work) => ({ work, standing: standingOf(work, id, now) }))
    .filter(({ standing }) => standing !== 'not-set' && standing !== 'not-due');
  const [earlier = [], last = []] = parted(settled, now) ?? [];
  const handedIn = earlier.filter(({ standing }) => standing !== 'missing');
  return (
    handedIn.length * 2 > earlier.length &&
    // A result that is not matched may be hers, and where most are missing, it is not about her.
    last.every(
      ({ standing, work: { toMatch, results, awaited } }) =>
        standing === 'missing' && toMatch === 0 && results.size >= awaited.size,
    )
  );
}

/** Why a pupil is thought to have slipped, if she is. `works` are the oldest first. */
export function slippingOf(works: Work[], id: string, now: number): Slipping | null {
  const homework = works.filter(({ report }) => report.kind === 'homework');
  return hasStopped(homework, id, now) ? { reason: 'missing' } : lowerScores(homework, id, now);
}
