import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { resultLink } from '@/features/homework/links';
import { sealResult } from '@/features/homework/result';
import type { Homework } from '@/records/homework/homework-record';
import { startServer } from '@/server/server';
import { madeUpName, markFor } from './made-up';
import { onPhone, type Phone, type Rig } from './phone';
import { median, repeated, report } from './report';
import { addYears } from './school-years';

const PATIENT = { timeout: 900_000 };
const NO_WORKER = { serviceWorkers: 'block' } as const;

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

async function busyMs({ tools }: Phone): Promise<number> {
  const { metrics } = await tools.send('Performance.getMetrics');
  return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
}

/** Pastes a result, and waits until the report in `shownOn` has it. */
async function fileResult(page: Page, { id, assignment }: Homework, shownOn = page): Promise<void> {
  const name = `${madeUpName()} ${madeUpName()}`;
  const marks = [assignment.list.entries.map(({ word }) => markFor(word))];
  const sealed = sealResult({ id: name, name, at: Date.now() }, marks, assignment.publicKey);
  const pupils = await shownOn.getByTestId('pupil').count();
  await page.getByLabel('Add results').fill(resultLink('/', { homeworkId: id, sealed }));
  await shownOn.waitForFunction(
    (before) => document.querySelectorAll('[data-testid=pupil]').length > before,
    pupils,
    { polling: 20 },
  );
}

async function measure(browser: Browser, url: string, years: number, school: Phone) {
  const { page, tools } = school;
  await page.goto(`${url}/packs/new`);
  await page.getByLabel('Words', { exact: true }).fill('otter');
  await press(page, 'Save pack');
  await page.waitForURL((address) => !address.pathname.endsWith('new'));
  const homework = await addYears(page, years);
  await page.goto(`${url}/teacher`);
  const key = await page.getByLabel('Your key', { exact: true }).inputValue();
  const copying = await secondsFor(async () => {
    await press(page, 'Done');
    await page.getByText('Your copy was brought up to date').waitFor(PATIENT);
  });

  const opening = await repeated(() =>
    secondsFor(async () => {
      await page.goto(`${url}/teacher`, { waitUntil: 'commit' });
      await page.waitForFunction(() => document.body?.textContent.includes('30 of 30'), null, {
        polling: 10,
      });
    }),
  );

  await page.goto(`${url}/homework/${homework.id}`);
  await tools.send('Performance.enable');
  await page.waitForTimeout(5000);
  const filing = await repeated(async () => {
    const before = await busyMs(school);
    await fileResult(page, homework);
    await page.waitForTimeout(1000);
    return (await busyMs(school)) - before;
  });

  const sent: number[] = [];
  page.on(
    'request',
    (request) => void (request.method() === 'POST' && sent.push(request.postData()?.length ?? 0)),
  );
  const second = await onPhone(
    browser,
    async ({ page: home }) => {
      await home.goto(`${url}/data?key`);
      await home.getByLabel('Your key', { exact: true }).fill(key);
      const bringing = await secondsFor(async () => {
        await press(home, 'Continue');
        await home.getByText('Your work is here.').waitFor(PATIENT);
      });
      await home.goto(`${url}/homework/${homework.id}`);
      await home.waitForTimeout(5000);
      const reaching = await repeated(() => secondsFor(() => fileResult(page, homework, home)));
      return { bringing, reaching: Math.max(...reaching) };
    },
    NO_WORKER,
  );
  return {
    copying,
    opening: median(opening),
    filing: median(filing),
    sent: median(sent),
    ...second,
  };
}

/** A teacher with one year of work and with ten, and her copy on a server. The CPU is not slowed. */
export async function benchYears({ browser, folder }: Rig): Promise<void> {
  let first: Awaited<ReturnType<typeof measure>> | undefined;
  for (const years of [1, 10]) {
    const data = mkdtempSync(join(tmpdir(), 'neon-recess-bench-'));
    const server = await startServer({ site: folder, data, port: 0 });
    try {
      const found = await onPhone(
        browser,
        (phone) => measure(browser, server.url, years, phone),
        NO_WORKER,
      );
      report(`Years of work: ${years}. The first copy`, found.copying, 's');
      report('  the server’s database', statSync(join(data, 'neon-recess.db')).size / 1e6, 'MB');
      report('  bringing it to a second device', found.bringing, 's');
      report('  opening For teachers', found.opening, 's', {
        atMost: first && +(2 * first.opening).toFixed(2),
      });
      report('  CPU to file a result, draw it and send it', found.filing, 'ms', {
        baseline: first?.filing,
      });
      report('  until her other device shows it, at worst', found.reaching, 's', { atMost: 2 });
      report('  bytes sent for it', found.sent, 'B');
      first ??= found;
    } finally {
      await server.close();
      rmSync(data, { recursive: true });
    }
  }
}
