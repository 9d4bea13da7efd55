import lighthouse from 'lighthouse';
import { openBrowser } from '../find-browser';
import type { Rig } from './phone';
import { median, repeated, report } from './report';

const PORT = 9747;
const TARGETS = { performance: 99, accessibility: 100, 'best-practices': 100, seo: 100 };

/** With Lighthouse's own mobile settings. */
async function audit(address: string) {
  const browser = await openBrowser([`--remote-debugging-port=${PORT}`]);
  const result = await lighthouse(address, { port: PORT }).finally(() => browser.close());
  if (!result) throw new Error(`Lighthouse could not open ${address}`);
  return result.lhr;
}

export async function benchLighthouse({ site, baseline }: Rig): Promise<void> {
  const empty = ((await audit(baseline)).categories.performance?.score ?? NaN) * 100;
  for (const route of ['', 'words']) {
    const runs = await repeated(() => audit(site + route));
    for (const [category, atLeast] of Object.entries(TARGETS)) {
      const score = median(
        runs.map(({ categories }) => (categories[category]?.score ?? NaN) * 100),
      );
      const target = { atLeast, baseline: category === 'performance' ? empty : undefined };
      report(`Lighthouse /${route}: ${category}`, Math.round(score), '', target);
    }
    const shifts = runs.map(({ audits }) => audits['cumulative-layout-shift']?.numericValue ?? NaN);
    // To the three places that Lighthouse shows.
    report(`Lighthouse /${route}: layout shift`, Number(median(shifts).toFixed(3)), '', {
      atMost: 0,
    });
  }
}
