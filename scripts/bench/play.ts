import { centresOf, onPhone, tapAlong, type Phone, type Point, type Rig } from './phone';
import { median, repeated, report } from './report';

const KEYS = '[aria-label=Letters] button';

/** Runs in the page. Logs the time from a finger's lifting to the end of the frame that answers. */
function timeTaps(): void {
  function awaitAnswer({ timeStamp }: Event): void {
    const answered = new MutationObserver(() => {
      answered.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => console.log(performance.now() - timeStamp);
        port2.postMessage(null);
      });
    });
    const changes = { subtree: true, characterData: true, attributeFilter: ['data-mark'] };
    answered.observe(document, changes);
  }
  addEventListener('pointerup', awaitAnswer, { capture: true });
}

async function tapToFrame(phone: Phone, points: Point[]): Promise<number> {
  const { page } = phone;
  await page.waitForTimeout(1500);
  await page.evaluate(timeTaps);
  await phone.slowCpu();
  const times: number[] = [];
  for (const point of points) {
    const [logged] = await Promise.all([page.waitForEvent('console'), tapAlong(phone, [point])]);
    times.push(Number(logged.text()));
    await page.waitForTimeout(600);
  }
  return median(times);
}

async function deal({ page }: Phone, site: string): Promise<void> {
  await page.goto(`${site}words`);
  await page.getByRole('button', { name: 'Play' }).tap();
  await page.waitForSelector(KEYS);
}

async function metric({ tools }: Phone, name: string): Promise<number> {
  await tools.send('Performance.enable');
  const { metrics } = await tools.send('Performance.getMetrics');
  return metrics.find((one) => one.name === name)?.value ?? NaN;
}

async function idleScriptMs(phone: Phone, address: string): Promise<number> {
  await phone.page.goto(address);
  await phone.page.waitForTimeout(4000);
  const before = await metric(phone, 'ScriptDuration');
  await phone.page.waitForTimeout(5000);
  return ((await metric(phone, 'ScriptDuration')) - before) * 1000;
}

/** Runs in the page. */
async function playRounds(rounds: number): Promise<void> {
  const soon = (): Promise<number> => new Promise(requestAnimationFrame);
  for (let round = 0; round < rounds; round++) {
    for (const key of 'eaiotnrslcudpmhgbywfkvxzjq') {
      dispatchEvent(new KeyboardEvent('keydown', { key }));
      await Promise.resolve();
    }
    await soon();
    document.querySelector<HTMLElement>('[data-primary]')?.click();
    while (document.querySelector('[data-testid=result]')) await soon();
  }
}

async function heapAfter(phone: Phone, rounds: number): Promise<number> {
  await phone.page.evaluate(playRounds, rounds);
  await phone.tools.send('HeapProfiler.collectGarbage');
  return (await metric(phone, 'JSHeapUsedSize')) / 1e6;
}

export async function benchPlay({ browser, site, baseline }: Rig): Promise<void> {
  const noWorker = { serviceWorkers: 'block' } as const;
  const runs = await repeated(async () => ({
    empty: await onPhone(browser, async (phone) => {
      await phone.page.goto(baseline);
      const [point = { x: 0, y: 0 }] = await centresOf(phone.page, 'button');
      return tapToFrame(phone, Array<Point>(7).fill(point));
    }),
    game: await onPhone(
      browser,
      async (phone) => {
        await deal(phone, site);
        // Every fourth letter: some right and some wrong, and too few to lose.
        const keys = (await centresOf(phone.page, KEYS)).filter((_, at) => at % 4 === 0);
        return tapToFrame(phone, keys.slice(0, 7));
      },
      noWorker,
    ),
  }));
  report('A tap on a key to the next frame', median(runs.map(({ game }) => game)), 'ms', {
    atMost: 33,
    baseline: median(runs.map(({ empty }) => empty)),
  });

  for (const route of ['', 'words', 'wake-up/1']) {
    const ms = await onPhone(browser, (phone) => idleScriptMs(phone, site + route), noWorker);
    report(`Script in five idle seconds at /${route}`, ms, 'ms', { atMost: 0 });
  }

  await onPhone(
    browser,
    async (phone) => {
      await deal(phone, site);
      const [warm, after] = [await heapAfter(phone, 50), await heapAfter(phone, 200)];
      report('Heap after 50 rounds', warm, 'MB');
      report('  after 200 more', after, 'MB');
    },
    noWorker,
  );
}
