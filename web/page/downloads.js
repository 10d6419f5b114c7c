// Fetches the release's bundles, the most urgent first, and keeps trying until it has them all. build.js makes them.
import { tr } from './language.js';

/**
 * @typedef {{url: string, size: number, files: string[], stub?: string}} Bundle
 *     `files` is empty for the bundles that the game starts with, since nothing has to ask for those by name.
 *     `stub` is what its file holds until it has come.
 * @typedef {{id: string, first: Bundle[], later: Bundle[], optional: Bundle[]}} Release
 *     The optional bundles are languages and fonts, which are fetched only if they are asked for.
 * @typedef {Bundle & {urgency: number, received: number, running: boolean, done: boolean, optional: boolean, trouble: string}} Job
 * @typedef {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} Receiver
 */

/** As Urgency in browser.h. */
export const IN_TURN = 0, NOW = 2;
const UNWANTED = -1, SOON = 1;

const AT_ONCE = [2, 4, 6]; // by urgency
const STALL_MILLISECONDS = 15000;
const LONGEST_PAUSE_MILLISECONDS = 8000;

class GoneError extends Error {}

/**
 * A bundle is gzip, whose checksum refuses anything that was cut short or is somebody else's page. Inside are the
 * length of an index, the index, and the files.
 * @param {Blob} bundle
 * @returns {Promise<[string, Uint8Array<ArrayBuffer>][]>}
 */
async function unpack(bundle) {
    const whole = await new Response(bundle.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
    let at = 4 + new DataView(whole).getUint32(0, true);
    /** @type {[string, number][]} */
    const index = JSON.parse(new TextDecoder().decode(whole.slice(4, at)));
    return index.map(([name, size]) => [name, new Uint8Array(whole.slice(at, at += size))]);
}

/** The name of a release's cache, which the service worker shares. @param {Release} release */
function cacheName(release) {
    return `ionwake ${new URL('.', document.baseURI).pathname} ${release.id}`;
}

export class Downloads {
    /** @type {Job[]} */ #jobs;
    /** @type {Map<string, Job>} */ #byFile;
    #cache;
    #receive;
    /** Called whenever more has come, or a download has failed. */
    onchange = () => {};

    /**
     * @param {Release} release
     * @param {Receiver} receive
     */
    constructor(release, receive) {
        const begun = { received: 0, running: false, done: false, optional: false, trouble: '' };
        this.#jobs = [
            ...release.first.map(bundle => ({ ...bundle, ...begun, urgency: NOW })),
            ...release.later.map(bundle => ({ ...bundle, ...begun, urgency: IN_TURN })),
            ...release.optional.map(bundle => ({ ...bundle, ...begun, optional: true, urgency: UNWANTED })),
        ];
        this.#byFile = new Map(this.#jobs.flatMap(job => job.files.map(name => [name, job])));
        this.#receive = receive;
        // Without a cache, as over plain HTTP or when storage is refused, the game only cannot be played offline.
        this.#cache = Promise.resolve().then(() => caches.open(cacheName(release))).catch(() => undefined);
        this.#startSome();
    }

    /**
     * @param {string} name of a file among the assets
     * @param {number} urgency
     */
    has(name, urgency) {
        const job = this.#byFile.get(name);
        if (job && !job.done && urgency > job.urgency) {
            job.urgency = urgency;
            queueMicrotask(() => this.#startSome()); // once the game has asked for all that it wants
        }
        return !job || job.done;
    }

    /**
     * Resolves once the bundle with the files of this folder is there.
     * @param {string} folder
     */
    async fetchFolder(folder) {
        const name = [...this.#byFile.keys()].find(each => each.startsWith(`${folder}/`)) ?? '';
        while (!this.has(name, NOW)) {
            await new Promise(resolve => setTimeout(resolve, 20));
        }
    }

    /**
     * How far along the bundles are that have been wanted at least this urgently.
     * @param {number} urgency
     */
    progress(urgency) {
        const jobs = this.#jobs.filter(job => job.urgency >= urgency);
        const done = jobs.every(job => job.done);
        const share = done ? 1 : jobs.reduce((sum, job) => sum + job.received, 0) / jobs.reduce((sum, job) => sum + job.size, 0);
        return { done, share, trouble: jobs.find(job => job.trouble)?.trouble ?? '' };
    }

    /** Makes the next wait's progress begin from nothing. */
    endWait() {
        for (const job of this.#jobs.filter(each => each.done)) {
            job.urgency = IN_TURN;
        }
    }

    // Nothing begins that would take bandwidth from a more urgent bundle.
    #startSome() {
        const left = this.#jobs.filter(job => !job.done);
        const urgency = Math.max(IN_TURN, ...left.map(job => job.trouble && job.urgency < NOW ? IN_TURN : job.urgency));
        const peers = left.filter(job => job.urgency >= urgency);
        const room = AT_ONCE[urgency] - peers.filter(job => job.running && !job.trouble).length;
        for (const job of peers.filter(each => !each.running).slice(0, Math.max(room, 0))) {
            void this.#run(job);
        }
    }

    /** @param {Job} job */
    async #run(job) {
        job.running = true;
        for (let pause = 500; !job.done; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLISECONDS)) {
            try {
                for (const [name, bytes] of await this.#load(job)) {
                    this.#receive(name, bytes);
                }
                Object.assign(job, { done: true, received: job.size, trouble: '' });
                this.onchange();
            } catch (error) {
                job.received = 0;
                job.urgency = job.optional ? SOON : job.urgency; // the game can begin in English
                job.trouble = error instanceof GoneError
                    ? tr('The server no longer has this file. If the game has been updated, reload the page. Trying again…')
                    : tr('The download failed. Check your connection. Trying again…');
                this.onchange();
                await new Promise(resolve => setTimeout(resolve, pause));
            }
        }
        this.#startSome();
    }

    /** @param {Job} job */
    async #load(job) {
        const cache = await this.#cache;
        if (job.optional) { // tells the service worker to fetch it for the next release too
            void cache?.put(`used/${job.files[0]}`, new Response()).catch(() => {});
        }
        const kept = await cache?.match(job.url).then(response => response?.blob()).catch(() => undefined);
        const files = kept && await unpack(kept).catch(() => undefined);
        if (files) {
            return files;
        }
        const bundle = await this.#fetch(job);
        const fetched = await unpack(bundle);
        await cache?.put(job.url, new Response(bundle)).catch(() => {}); // a full disk
        return fetched;
    }

    /** @param {Job} job */
    async #fetch(job) {
        const stall = new AbortController();
        const watch = () => setTimeout(() => stall.abort(), STALL_MILLISECONDS);
        let timer = watch();
        try {
            const response = await fetch(job.url, { signal: stall.signal, cache: 'no-store' });
            if (!response.ok || !response.body) {
                throw response.status === 404 ? new GoneError() : new Error(response.statusText);
            }
            const parts = [];
            for (let reader = response.body.getReader(), part; !(part = await reader.read()).done;) {
                clearTimeout(timer);
                timer = watch();
                parts.push(part.value);
                job.received = Math.min(job.received + part.value.length, job.size);
                job.trouble = '';
                this.onchange();
            }
            return new Blob(parts);
        } finally {
            clearTimeout(timer);
        }
    }
}
