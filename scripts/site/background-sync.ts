import type { VitePWAOptions } from 'vite-plugin-pwa';

type Route = NonNullable<VitePWAOptions['workbox']['runtimeCaching']>[number];

const KEPT_MINUTES = 30 * 24 * 60;

/**
 * Queues an outbox's request that fails, for the browser to send once it is online, even with the
 * page closed. The page keeps its own copy until it has had the server's reply itself.
 *
 * Workbox copies these functions into the service worker as text. So they must be arrow functions,
 * and can use nothing else from this file.
 */
export const backgroundSync: Route = {
  method: 'POST',
  // `askServer` sets this header.
  urlPattern: ({ request }) => request.headers.has('neon-recess-outbox'),
  handler: 'NetworkOnly',
  options: {
    plugins: [
      {
        fetchDidSucceed: ({ response }: { response: Response }): Promise<Response> =>
          response.status >= 500 || response.status === 429
            ? Promise.reject(new Error('Not taken'))
            : Promise.resolve(response),
      },
    ],
    backgroundSync: {
      name: 'outbox',
      options: {
        maxRetentionTime: KEPT_MINUTES,
        // Workbox's own replay would send each of the page's tries, and take a proxy's 502 for success.
        onSync: async ({ queue }) => {
          const tried = new Set<string>();
          const failed = [];
          for (let entry; (entry = await queue.shiftRequest());) {
            const letter = entry.request.url + (await entry.request.clone().text());
            if (tried.has(letter)) continue;
            tried.add(letter);
            const response = await fetch(entry.request.clone()).catch(() => null);
            if (!response || response.status >= 500 || response.status === 429) failed.push(entry);
          }
          for (const entry of failed) await queue.pushRequest(entry);
          // This is what makes the browser try again later.
          if (failed.length > 0) throw new Error('Some letters are still waiting');
        },
      },
    },
  },
};
