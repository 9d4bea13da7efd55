import { setTimeout as sleep } from 'node:timers/promises';
import { centresOf, onPhone, touch, type Phone, type Rig } from './phone';
import { median, repeated, report } from './report';

const SECONDS = 10;
/** A frame that takes half as long again as it should has missed its turn. */
const LATE_MS = 25;

/** Runs in the page. */
async function frameGaps(seconds: number): Promise<number[]> {
  const gaps: number[] = [];
  const first = await new Promise(requestAnimationFrame);
  for (let last = first; last - first < seconds * 1000;) {
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

async function lateShare(phone: Phone, site: string): Promise<number> {
  const { page } = phone;
  await page.goto(`${site}wake-up/12`);
  await page.getByRole('button', { name: 'Start' }).tap();
  await page.waitForTimeout(5000);
  const desks = await centresOf(page, '[data-testid=student]');
  await phone.slowCpu();
  const taps = Array.from({ length: SECONDS * 10 }, async (_, at) => {
    await sleep(at * 100);
    await touch(phone, desks[at % desks.length] ?? { x: 0, y: 0 });
  });
  const [gaps] = await Promise.all([page.evaluate(frameGaps, SECONDS), ...taps]);
  if (await page.getByTestId('result').isVisible()) throw new Error('The lesson ended early');
  return (100 * gaps.filter((gap) => gap > LATE_MS).length) / gaps.length;
}

export async function benchFrames({ browser, site }: Rig): Promise<void> {
  const shares = await repeated(() =>
    onPhone(browser, (phone) => lateShare(phone, site), { serviceWorkers: 'block' }),
  );
  report('Late frames: level 12 at 10 taps a second', median(shares), '%', { atMost: 5 });
}
