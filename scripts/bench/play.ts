import { onPhone, type Phone, type Rig } from './phone';
import { report } from './report';

const KEYS = '[aria-label=Letters] button';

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

export async function benchPlay({ browser, site }: Rig): Promise<void> {
  const noWorker = { serviceWorkers: 'block' } as const;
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
