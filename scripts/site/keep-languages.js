/* global BUILD */
// The part of the service worker that keeps each language that this device has used, and no other.
// BUILD gives each language's `files` and their `version`.

const PREFIX = `languages ${self.registration.scope} `;
const LANGUAGES = Object.keys(BUILD);
const cacheOf = (language) => `${PREFIX}${language} ${BUILD[language].version}`;
const addressesOf = (language) => BUILD[language].files.map((file) => new URL(file, location).href);
const owners = new Map(LANGUAGES.flatMap((one) => addressesOf(one).map((url) => [url, one])));

/** All of a language's files are stored, or none. */
async function fill(language) {
  const cache = await caches.open(cacheOf(language));
  if ((await cache.keys()).length > 0) return;
  await cache.addAll(addressesOf(language).map((url) => new Request(url, { cache: 'no-cache' })));
}

const filling = new Map();
function keep(language) {
  if (!filling.has(language))
    filling.set(
      language,
      fill(language).finally(() => filling.delete(language)),
    );
  return filling.get(language);
}

/** An earlier version then stored its manifest or its word lists, whose names do not change. */
async function keepIfUsed(language) {
  const lasting = addressesOf(language).filter((url) => /\.(json|webmanifest)$/.test(url));
  const options = { ignoreSearch: true, ignoreVary: true };
  const stored = await Promise.all(lasting.map((url) => caches.match(url, options)));
  if (stored.some(Boolean)) await keep(language);
}

async function dropOutdated() {
  const current = LANGUAGES.map(cacheOf);
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && !current.includes(name)) await caches.delete(name);
}

self.addEventListener('install', (event) =>
  event.waitUntil(Promise.all(LANGUAGES.map(keepIfUsed))),
);
self.addEventListener('activate', (event) => event.waitUntil(dropOutdated()));

// The page names those that it is using, and is told once they are stored.
self.addEventListener('message', (event) => {
  if (event.data?.type !== 'KEEP_LANGUAGES') return;
  const kept = Promise.all(event.data.languages.filter((one) => one in BUILD).map(keep));
  event.waitUntil(kept.then(() => event.ports[0]?.postMessage('kept')));
});

self.addEventListener('fetch', (event) => {
  const { url } = event.request;
  const language = owners.get(url);
  if (!language) return;
  const stored = caches.match(url, { cacheName: cacheOf(language), ignoreVary: true });
  event.respondWith(stored.then((response) => response ?? fetch(event.request)));
  // A game may have words of its own language. A font may be only for someone's name.
  if (url.endsWith('.json')) event.waitUntil(keep(language).catch(() => undefined));
});
