import { centresOf, onPhone, tapAlong, type Phone, type Point, type Rig } from './phone';
import { median, repeated, report } from './report';

const KEYS = '[aria-label=Letters] button';
const TAPS = 5;

/** Runs in the page. Logs the time from each such event to the end of the frame that answers it. */
function timeTaps(type: string): void {
  function awaitAnswer({ timeStamp, target }: Event): void {
    const answered = new MutationObserver(() => {
      answered.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => console.log(performance.now() - timeStamp);
        port2.postMessage(null);
      });
    });
    const changes = {
      subtree: true,
      characterData: true,
      attributeFilter: ['data-mark', 'data-jolt'],
    };
    answered.observe((target as Element).closest('button') ?? document, changes);
  }
  addEventListener(type, awaitAnswer, { capture: true });
}

export interface Scene {
  /** The event that its buttons act on. A click is timed from the finger's lifting. */
  from: 'pointerdown' | 'pointerup';
  /** Opens it, and gives the places to tap. */
  open: (phone: Phone, rig: Rig) => Promise<Point[]>;
}

/** Every fourth letter: some right and some wrong, and too few to lose. */
async function someKeys({ page }: Phone): Promise<Point[]> {
  await page.waitForSelector(KEYS);
  return (await centresOf(page, KEYS)).filter((_, at) => at % 4 === 0);
}

const bareButton = (from: Scene['from']): Scene => ({
  from,
  async open({ page }, { baseline }) {
    await page.goto(`${baseline}#${from}`);
    const centres = await centresOf(page, 'button');
    return Array<Point[]>(TAPS).fill(centres).flat();
  },
});

const SCENES = {
  'The bare button': bareButton('pointerup'),
  'The same, acting on the press': bareButton('pointerdown'),
  Words: {
    from: 'pointerdown',
    async open(phone, { site }) {
      await phone.page.goto(`${site}words`);
      await phone.page.getByRole('button', { name: 'Play' }).tap();
      return someKeys(phone);
    },
  },
  Classmates: {
    from: 'pointerdown',
    async open(phone, { site }) {
      await phone.page.goto(`${site}classmates/demo`);
      await phone.page.getByRole('link', { name: 'Hangman' }).tap();
      return someKeys(phone);
    },
  },
  'Wake Up': {
    from: 'pointerdown',
    async open({ page }, { site }) {
      await page.goto(`${site}wake-up/5`);
      await page.getByRole('button', { name: 'Start' }).tap();
      await page.waitForSelector('[data-mode=active]');
      return centresOf(page, '[data-testid=student]');
    },
  },
} satisfies Record<string, Scene>;

async function tapToFrame(phone: Phone, rig: Rig, { from, open }: Scene): Promise<number> {
  const { page } = phone;
  const points = await open(phone, rig);
  await page.waitForTimeout(3000);
  await page.evaluate(timeTaps, from);
  await phone.slowCpu();
  const times: number[] = [];
  for (const point of points.slice(0, TAPS)) {
    const [logged] = await Promise.all([page.waitForEvent('console'), tapAlong(phone, [point])]);
    times.push(Number(logged.text()));
    await page.waitForTimeout(600);
  }
  return median(times);
}

export async function benchTaps(rig: Rig): Promise<void> {
  const runs = await repeated(async () => {
    const times: number[] = [];
    for (const scene of Object.values(SCENES))
      times.push(
        await onPhone(rig.browser, (phone) => tapToFrame(phone, rig, scene), {
          serviceWorkers: 'block',
        }),
      );
    return times;
  });
  const timeOf = (at: number): number => median(runs.map((times) => times[at] ?? NaN));
  for (const [at, name] of Object.keys(SCENES).entries()) {
    report(`A tap to the frame: ${name}`, timeOf(at), 'ms');
    if (at > 1) report('  over the bare button', timeOf(at) / timeOf(0), '×', { atMost: 1.5 });
  }
}
