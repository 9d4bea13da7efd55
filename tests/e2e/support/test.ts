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
    async ({ context }, provide) => {
      const faults = [];
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on(
        'console',
        (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()),
      );
      // The browser is started so that it can find no other site. Routing would turn its cache off.
      context.on('requestfailed', (request) => {
        if (request.failure().errorText === 'net::ERR_NAME_NOT_RESOLVED')
          faults.push(`Request to ${request.url()}`);
      });
      await provide(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
