import { test as base, expect } from '@playwright/test';

export { expect };

/**
 * Any uncaught error, breach of the Content-Security-Policy, or request to another site that
 * the test has not mocked fails the test. Go to routes without a leading slash.
 */
export const test = base.extend({
  site: ['plain', { option: true }],
  baseURL: ({ site }, provide) =>
    provide(site === 'plain' ? process.env.PLAIN_URL : process.env.CONFIGURED_URL),
  faults: [
    async ({ context, baseURL }, provide) => {
      const faults = [];
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on(
        'console',
        (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()),
      );
      await context.route(
        (url) => url.origin !== new URL(baseURL).origin && url.protocol !== 'blob:',
        (route) => {
          faults.push(`Request to ${route.request().url()}`);
          return route.abort();
        },
      );
      await provide(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
