/* global BUILD */
// The part of the service worker that keeps the extras that this device has used, and no others.
// An extra is a language, or the readers of a teacher's files. BUILD gives its `files` and `version`.

const PREFIX = `extras ${self.registration.scope} `;
const EXTRAS = Object.keys(BUILD);
const cacheOf = (extra) => `${PREFIX}${extra} ${BUILD[extra].version}`;
const addressesOf = (extra) => BUILD[extra].files.map((file) => new URL(file, location).href);
const owners = new Map(EXTRAS.flatMap((one) => addressesOf(one).map((url) => [url, one])));

/** All of an extra's files are stored, or none. */
async function fill(extra) {
  const cache = await caches.open(cacheOf(extra));
  if ((await cache.keys()).length > 0) return;
  await cache.addAll(addressesOf(extra).map((url) => new Request(url, { cache: 'no-cache' })));
}

const filling = new Map();
function keep(extra) {
  if (!filling.has(extra))
    filling.set(
      extra,
      fill(extra).finally(() => filling.delete(extra)),
    );
  return filling.get(extra);
}

/** An address without what changes from one version to the next. */
const lastingName = (url) => url.replace(/(-[\w-]{8}\.js)?(\?.*)?$/, '');

/** Renews the extras that an earlier version had stored. A font alone does not show that. */
async function keepThoseUsed() {
  const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = await Promise.all(all.map((cache) => cache.keys()));
  const stored = new Set(requests.flat().map(({ url }) => lastingName(url)));
  const wasStored = (url) => !url.endsWith('.woff2') && stored.has(lastingName(url));
  await Promise.all(EXTRAS.filter((extra) => addressesOf(extra).some(wasStored)).map(keep));
}

async function dropOutdated() {
  const current = EXTRAS.map(cacheOf);
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && !current.includes(name)) await caches.delete(name);
}

self.addEventListener('install', (event) => event.waitUntil(keepThoseUsed()));
self.addEventListener('activate', (event) => event.waitUntil(dropOutdated()));

// The page names those that it is using, and is told once they are stored.
self.addEventListener('message', (event) => {
  if (event.data?.type !== 'KEEP_EXTRAS') return;
  const kept = Promise.all(event.data.extras.filter((one) => one in BUILD).map(keep));
  event.waitUntil(kept.then(() => event.ports[0]?.postMessage('kept')));
});

self.addEventListener('fetch', (event) => {
  const { url } = event.request;
  const extra = owners.get(url);
  if (!extra) return;
  const stored = caches.match(url, { cacheName: cacheOf(extra), ignoreVary: true });
  event.respondWith(stored.then((response) => response ?? fetch(event.request)));
  // A game may have words of its own language. A font may be only for someone's name.
  if (url.endsWith('.json')) event.waitUntil(keep(extra).catch(() => undefined));
});
