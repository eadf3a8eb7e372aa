// Keeps one whole release of the site for use offline. The host is always asked first for the files at the top, and
// those name their release, so nobody is held on an old one. Requests for anything else pass untouched.

import { readToEnd, unpack } from "../common/unpack.js";

// TypeScript cannot check a page and a service worker together, so these are the few types needed.
/**
 * @typedef {object} WorkerEvent
 * @property {(work: Promise<unknown>) => void} waitUntil
 * @property {(response: Promise<Response>) => void} respondWith
 * @property {Request} request
 * @property {string} clientId
 * @property {string} resultingClientId
 */
/**
 * @typedef {object} WorkerScope
 * @property {ServiceWorkerRegistration} registration
 * @property {{claim(): Promise<void>, matchAll(options: object): Promise<{id: string, url: string}[]>}} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 */
const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));

const release = "{{release}}";
/** The site lists each file with its hash, so that any change makes this a new worker. */
const files = Object.keys("{{files}}");
const home = "index.html";
const releaseFolder = /release-[0-9a-f]{12}(?=\/)/;
/** From this status on, a gateway says that it cannot reach the host. */
const badGateway = 502;
/** How many milliseconds a silent host is given before the kept copy is used. */
const patience = 4000;

const { scope } = worker.registration;
const cachePrefix = `queens ${scope} `;
const cacheName = cachePrefix + release;
/** The entry in a replaced release's cache that lists the pages which may still need it. */
const usersEntry = "users";

/**
 * Whether each page that has just opened came from the host or from the cache. Its queens.js must do the same.
 * @type {Map<string, "host" | "cache">}
 */
const sources = new Map();

/**
 * Fetches a file, and fails if the host sent a stand-in, a damaged program or a file of another release.
 * @param {string} name
 * @param {RequestCache} cache
 */
async function fetchChecked(name, cache) {
  const response = await fetch(name, { cache });
  const body = await response.blob();
  // The module is the one file at the top that names no release.
  const namesNone = name.startsWith(release) || name.endsWith(".mjs");
  const right = namesNone ? !body.type.includes("html") : (await body.text()).includes(release);
  if (!response.ok || !right) throw new Error(`${name} is not on the host as ${release} has it`);
  if (name.endsWith(".wasm.gz")) await readToEnd(await unpack(body.stream()));
  // A page cannot be opened from a response that was redirected, so this one is made anew.
  return new Response(body);
}

/** Keeps all of the release or none of it. */
async function keepRelease() {
  const responses = await Promise.all(
    // The browser's own cache has the game that the page has just downloaded.
    files.map((name) => fetchChecked(name, "force-cache").catch(() => fetchChecked(name, "reload"))),
  );
  const cache = await caches.open(cacheName);
  await cache.delete(usersEntry);
  await Promise.all(files.map((name, i) => cache.put(name, responses[i])));
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

async function openPages() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  return pages.filter(({ url }) => url.startsWith(scope)).map(({ id }) => id);
}

/** Notes the pages that were open when this release replaced the others. */
async function markReplaced() {
  const users = JSON.stringify(await openPages());
  for (const name of await ownCaches()) {
    const cache = await caches.open(name);
    if (name !== cacheName && !(await cache.match(usersEntry))) await cache.put(usersEntry, new Response(users));
  }
}

async function dropUnused() {
  const open = await openPages();
  for (const name of await ownCaches()) {
    /** @type {string[] | undefined} */
    const users = await (await caches.match(usersEntry, { cacheName: name }))?.json();
    if (users && !users.some((id) => open.includes(id))) await caches.delete(name);
  }
}

/**
 * Removes this worker if the home page is gone or is another program's, and otherwise restores a cache that was cleared.
 * @param {string} page
 * @param {Response} response the host's answer for it
 */
async function followHost(page, response) {
  const gone = response.status === 404 || response.status === 410;
  if (!response.ok && !gone) return;
  const named = releaseFolder.exec(await response.text())?.[0];
  if (!named && page === home) {
    await worker.registration.unregister();
    await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
  } else if (named === release && !(await caches.has(cacheName))) {
    await keepRelease();
  }
}

/**
 * @param {WorkerEvent} event
 * @param {string} name a file at the top of the site
 */
async function hostFirst(event, name) {
  const opening = event.request.mode === "navigate";
  const source = opening ? undefined : sources.get(event.clientId);
  const kept = await caches.match(name, { cacheName }).catch(() => undefined);
  if (kept && source === "cache") return kept;

  const fresh = fetch(event.request, { cache: "no-cache" });
  if (name.endsWith(".html"))
    event.waitUntil(fresh.then((response) => followHost(name, response.clone())).catch(() => {}));
  if (!kept || source === "host") return fresh;

  /** @type {Response} */
  const response = await new Promise((resolve) => {
    fresh.then((answer) => resolve(answer.status < badGateway ? answer : kept)).catch(() => resolve(kept));
    setTimeout(resolve, patience, kept);
  });
  if (opening) {
    sources.set(event.resultingClientId, response === kept ? "cache" : "host");
    event.waitUntil(dropUnused());
  }
  return response;
}

/**
 * @param {Request} request
 * @param {string} folder the release that it asks for
 */
async function cacheFirst(request, folder) {
  const kept = await caches.match(request.url, { cacheName: cachePrefix + folder }).catch(() => undefined);
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease().then(() => worker.skipWaiting())));

worker.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([worker.clients.claim(), markReplaced().then(dropUnused)])),
);

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).replace(/[?#].*/s, "") || home;
  const folder = releaseFolder.exec(name);
  if (folder?.index === 0) event.respondWith(cacheFirst(request, folder[0]));
  else if (files.includes(name)) event.respondWith(hostFirst(event, name));
});
