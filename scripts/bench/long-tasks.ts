import type { Locator } from '@playwright/test';
import type { Phone } from './phone';
import { median, repeated } from './report';

/** Runs in the page. Gives a list that goes on filling with the lengths of tasks. */
export function watchTasks(toPress: Element | null): number[] {
  const lengths: number[] = [];
  new PerformanceObserver((tasks) => {
    lengths.push(...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
  if (toPress instanceof HTMLElement) setTimeout(() => toPress.click());
  return lengths;
}

/** A browser reports no task under 50 ms, so 0 means that none was as long as that. */
export async function longestTask(
  { page, slowCpu }: Phone,
  from: string,
  control: Locator,
  outcome: () => Promise<unknown>,
): Promise<number> {
  await slowCpu();
  const runs = await repeated(async () => {
    await page.goto(from);
    await page.waitForTimeout(2000);
    const [lengths] = await Promise.all([control.first().evaluateHandle(watchTasks), outcome()]);
    await page.waitForTimeout(500);
    return Math.max(0, ...(await lengths.jsonValue()));
  });
  return median(runs);
}

export function openFrom(
  phone: Phone,
  from: string,
  link: string,
  row: string,
  rows = 100,
): Promise<number> {
  return longestTask(phone, from, phone.page.locator(link), async () => {
    // Looking for the row is itself work for the page, so it waits until the page is done.
    await phone.page.waitForTimeout(4000);
    await phone.page
      .getByTestId(row)
      .nth(rows - 1)
      .waitFor();
  });
}
