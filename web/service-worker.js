// Serves the page from a cache, so that it opens offline. build.js fills in RELEASE.
//
// Each release has a cache of its own, and takes over only once that is whole. The exception is the first, which has no
// older one to fall back on: it takes over as soon as it has the page, and page/downloads.js adds the bundles.

/**
 * @type {{id: string, page: Record<string, string>, bundles: Record<string, string>, optional: Record<string, string>}}
 *     Each address with its hash; and for a bundle that is fetched only if it is used, with the name of its file.
 */
const RELEASE = JSON.parse('@RELEASE@');

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = new URL('.', worker.location.href).pathname;
const FAMILY = `ionwake ${HOME} `;
const CACHE = FAMILY + RELEASE.id;

// An address names its contents, so what an older release has under it is the same.
async function install() {
    const cache = await caches.open(CACHE);
    for (const [url, integrity] of Object.entries({ ...RELEASE.page, ...worker.registration.active && RELEASE.bundles })) {
        const mark = `used/${RELEASE.optional[url]}`;
        if (url in RELEASE.optional) {
            if (!await caches.match(mark)) {
                continue;
            }
            await cache.put(mark, new Response());
        }
        await cache.put(url, await caches.match(url) ?? await fetch(url, { integrity }));
    }
    // Some hosts add to a page, so this one has no hash.
    const page = await (await fetch('index.html', { cache: 'reload' })).text();
    if (!page.includes(RELEASE.id)) {
        throw new Error('The page is of another release.');
    }
    await cache.put(HOME, new Response(page, { headers: { 'Content-Type': 'text/html; charset=utf-8' } }));
    await worker.skipWaiting();
}

async function activate() {
    for (const name of await caches.keys()) {
        if (name.startsWith(FAMILY) && name !== CACHE) {
            await caches.delete(name);
        }
    }
    await worker.clients.claim();
}

worker.addEventListener('install', event => event.waitUntil(install()));
worker.addEventListener('activate', event => event.waitUntil(activate()));
worker.addEventListener('fetch', event => {
    const path = new URL(event.request.url).pathname;
    const url = path === `${HOME}index.html` ? HOME : path;
    if (url === HOME || url.slice(HOME.length) in RELEASE.page) {
        event.respondWith(caches.match(url, { cacheName: CACHE }).then(kept => kept ?? fetch(event.request)));
    }
});
