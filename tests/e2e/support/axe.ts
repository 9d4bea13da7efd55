import axe from 'axe-core';

/** What axe finds on the page: by every rule, or by those named. It is sent to each document once. */
export async function violationsOn(page, only?) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const rules = only ? { runOnly: only } : { rules: { 'target-size': { enabled: true } } };
  return page.evaluate(async (options) => {
    const { violations } = await window.axe.run({ ...options, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, rules);
}
