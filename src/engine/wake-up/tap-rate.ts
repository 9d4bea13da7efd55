import { AWAKE_ENERGY, COFFEE_LIFT } from './lesson';
import type { FirstTermId } from './level-ids';
import { levelOf, type HappeningKind } from './levels';

/**
 * The taps a second that pass a level, if none is wasted and every coffee is taken.
 * Null for a lesson that cannot be passed.
 */
export function tapRateOf(levelId: FirstTermId, relaxed = false): number | null {
  const { seconds, drain, boost, energies, heavySleepers = 0, schedules = [] } = levelOf(levelId);
  if (seconds === null) return null;
  const totalOf = (wanted: HappeningKind, each: (lasts: number) => number): number =>
    schedules
      .filter(({ kind }) => kind === wanted)
      .reduce(
        (sum, { first, every, lasts }) => sum + Math.ceil((seconds - first) / every) * each(lasts),
        0,
      );

  const fromCoffee = totalOf('coffee', () => COFFEE_LIFT / 2);
  const taps = energies.reduce((sum, energy, at) => {
    const drained = seconds * drain * (at < heavySleepers ? 2 : 1);
    return sum + Math.ceil((AWAKE_ENERGY + drained - energy - fromCoffee) / boost);
  }, 0);
  return taps / (seconds - totalOf('hush', (lasts) => lasts)) / (relaxed ? 2 : 1);
}
