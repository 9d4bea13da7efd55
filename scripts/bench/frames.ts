import { setTimeout as sleep } from 'node:timers/promises';
import { centresOf, onPhone, tapAlong, type Phone, type Point, type Rig } from './phone';
import { median, repeated, report } from './report';

const SECONDS = 10;
const TAPS_A_SECOND = 10;
/** A frame that takes half as long again as it should has missed its turn. */
const LATE_MS = 25;
const FRAME_EVENTS = 'disabled-by-default-devtools.timeline.frame';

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

function tapAway(phone: Phone, targets: Point[]): Promise<void> {
  const rounds = Array<Point[]>((SECONDS * TAPS_A_SECOND) / targets.length).fill(targets);
  return tapAlong(phone, rounds.flat(), 1000 / TAPS_A_SECOND);
}

type Measure = (phone: Phone, targets: Point[]) => Promise<number>;

/** Asks the page's own thread for every frame, which is more work than the game gives it. */
async function lateWhile(phone: Phone, tapping: Promise<void>): Promise<number> {
  const [gaps] = await Promise.all([phone.page.evaluate(frameGaps, SECONDS), tapping]);
  return (100 * gaps.filter((gap) => gap > LATE_MS).length) / gaps.length;
}

const lateShare: Measure = (phone, targets) => lateWhile(phone, tapAway(phone, targets));

/** Counts in a trace the frames that were due and the frames that were drawn. It adds no work. */
const undrawnShare: Measure = async (phone, targets) => {
  const browser = phone.page.context().browser();
  await browser?.startTracing(phone.page, { categories: [FRAME_EVENTS] });
  await tapAway(phone, targets);
  const trace = String(await browser?.stopTracing());
  const count = (name: string): number => trace.split(`"name":"${name}"`).length - 1;
  return 100 * Math.max(0, 1 - count('DrawFrame') / count('BeginFrame'));
};

async function inLesson(phone: Phone, site: string, measure: Measure): Promise<number> {
  const { page } = phone;
  await page.goto(`${site}wake-up/12`);
  await page.getByRole('button', { name: 'Start' }).tap();
  await page.waitForTimeout(5000);
  const targets = await centresOf(page, '[data-testid=student]');
  await phone.slowCpu();
  const share = await measure(phone, targets);
  if (await page.getByTestId('result').isVisible()) throw new Error('The lesson ended early');
  return share;
}

/**
 * The busiest room of the second term. Every third press takes up another tool, and the rest aim
 * it, so that every bolt is spent as it comes. The window is left out, as it could end the lesson.
 */
async function inSecondTerm(phone: Phone, site: string): Promise<number> {
  const { page } = phone;
  await page.goto(`${site}wake-up/21`);
  await page.getByRole('button', { name: 'Start' }).tap();
  await page.waitForTimeout(5000);
  const desks = await centresOf(page, '[data-testid=student]');
  const tools = (await centresOf(page, '[aria-label=Tools] button')).slice(0, 3).reverse();
  const presses = Array.from({ length: SECONDS }, (_, second) =>
    [tools[second % tools.length], desks[second], desks.at(-second - 1)].flatMap((at) => at ?? []),
  ).flat();
  await phone.slowCpu();
  const share = await lateWhile(phone, tapAlong(phone, presses, 1000 / 3));
  if (await page.getByTestId('result').isVisible()) throw new Error('The lesson ended early');
  return share;
}

/** Quiz by its keys, right or wrong as it falls, so that the class and the sign are seldom at rest. */
async function inScene(phone: Phone, site: string): Promise<number> {
  const { page } = phone;
  await page.goto(`${site}learn/starter-space/quiz`);
  await page.getByTestId('clue').waitFor();
  await phone.slowCpu();
  async function answerAway(): Promise<void> {
    for (let second = 0; second < SECONDS; second++) {
      await page.keyboard.press('1');
      await sleep(700);
      await page.keyboard.press('Enter');
      await sleep(300);
    }
  }
  const share = await lateWhile(phone, answerAway());
  if (!(await page.getByTestId('clue').isVisible())) throw new Error('The quiz lost its place');
  return share;
}

async function onBaseline(phone: Phone, baseline: string): Promise<number> {
  await phone.page.goto(baseline);
  const targets = await centresOf(phone.page, 'button');
  await phone.slowCpu();
  return lateShare(phone, targets);
}

export async function benchFrames({ browser, site, baseline }: Rig): Promise<void> {
  const lesson = (measure: Measure, reducedMotion?: 'reduce'): Promise<number> =>
    onPhone(browser, (phone) => inLesson(phone, site, measure), {
      serviceWorkers: 'block',
      reducedMotion,
    });
  const runs = await repeated(async () => ({
    empty: await onPhone(browser, (phone) => onBaseline(phone, baseline)),
    late: await lesson(lateShare),
    still: await lesson(lateShare, 'reduce'),
    undrawn: await lesson(undrawnShare),
    secondTerm: await onPhone(browser, (phone) => inSecondTerm(phone, site), {
      serviceWorkers: 'block',
    }),
    scene: await onPhone(browser, (phone) => inScene(phone, site), { serviceWorkers: 'block' }),
  }));
  const medianOf = (name: keyof (typeof runs)[number]): number =>
    median(runs.map((run) => run[name]));
  report('Late frames: level 12 at 10 taps a second', medianOf('late'), '%', { atMost: 3 });
  report('  with reduced motion', medianOf('still'), '%');
  report('  on the baseline', medianOf('empty'), '%');
  report('Frames not drawn at all, in the same lesson', medianOf('undrawn'), '%');
  report('Late frames: level 21 at 3 presses a second', medianOf('secondTerm'), '%', { atMost: 3 });
  report('Late frames: Quiz at an answer a second', medianOf('scene'), '%', { atMost: 3 });
}
