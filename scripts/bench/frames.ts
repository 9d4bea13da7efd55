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

async function lateShare(phone: Phone, selector: string): Promise<number> {
  const targets = await centresOf(phone.page, selector);
  await phone.slowCpu();
  const taps = Array.from({ length: SECONDS * 10 }, async (_, at) => {
    await sleep(at * 100);
    await touch(phone, targets[at % targets.length] ?? { x: 0, y: 0 });
  });
  const [gaps] = await Promise.all([phone.page.evaluate(frameGaps, SECONDS), ...taps]);
  return (100 * gaps.filter((gap) => gap > LATE_MS).length) / gaps.length;
}

async function inLesson(phone: Phone, site: string): Promise<number> {
  const { page } = phone;
  await page.goto(`${site}wake-up/12`);
  await page.getByRole('button', { name: 'Start' }).tap();
  await page.waitForTimeout(5000);
  const share = await lateShare(phone, '[data-testid=student]');
  if (await page.getByTestId('result').isVisible()) throw new Error('The lesson ended early');
  return share;
}

export async function benchFrames({ browser, site, baseline }: Rig): Promise<void> {
  const empty = await repeated(() =>
    onPhone(browser, (phone) => phone.page.goto(baseline).then(() => lateShare(phone, 'button'))),
  );
  report('Baseline: late frames at 10 taps a second', median(empty), '%');
  const shares = await repeated(() =>
    onPhone(browser, (phone) => inLesson(phone, site), { serviceWorkers: 'block' }),
  );
  report('Late frames: level 12 at 10 taps a second', median(shares), '%', { atMost: 5 });
}
