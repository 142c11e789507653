// Opens the client with no network, sends moves that were left in the outbox, and shows push messages.
// The server puts RELEASE in front of this file, so the browser sees a new worker whenever any client file changes.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `client-${RELEASE.version}`;

worker.addEventListener("install", (event) => {
  const requests = RELEASE.files.map((url) => new Request(url, { cache: "no-cache" }));
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(requests))
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith("client-") && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  const isPage = request.mode === "navigate" && RELEASE.pages.includes(pathname.split("/")[1]);
  if (!isPage && !RELEASE.files.includes(pathname)) return;
  const stored = caches.match(isPage ? "/" : pathname, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(stored.then((response) => response ?? fetch(request)));
});

worker.addEventListener("sync", (event) => /** @type {ExtendableEvent} */ (event).waitUntil(sendOutbox()));

/** A failure makes the browser try again later. The page reads what became of each move when it next opens. */
async function sendOutbox() {
  if ((await worker.clients.matchAll({ type: "window" })).some((page) => page.visibilityState === "visible")) return;
  const outbox = await caches.open("outbox");
  for (const key of await outbox.keys()) {
    for (const { path, token, body } of (await (await outbox.match(key))?.json()) ?? []) {
      const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
      const { status } = await fetch(path, { method: "POST", headers, body: JSON.stringify(body) });
      if (status >= 500 || status === 429) throw new Error(`The server answered ${status}`);
    }
    await outbox.delete(key);
  }
}

worker.addEventListener("push", (event) => {
  const { title = "Kingpost", body, game_id: game } = event.data?.json() ?? {};
  // The tag makes a game's latest news replace its older news, and `renotify` makes it ring all the same.
  const options = {
    body,
    icon: "/icon-192.png",
    tag: game ?? "kingpost",
    renotify: true,
    data: game ? `/g/${game}` : "/",
  };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.data));
});

/** @param {string} path */
async function showPage(path) {
  const pages = await worker.clients.matchAll({ type: "window" });
  const open = pages.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : worker.clients.openWindow(path));
}
