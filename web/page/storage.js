// Keeps the game's user folder in IndexedDB, and the same in every tab.
//
// Each file that the game saves is written straight away, without reading first, so that it gets there even from a tab
// that is closing. It is also sent to the other tabs. The game merges what it finds in a file before it saves over it,
// and so loses nothing of theirs, unless two tabs save in the same instant. For that, each version of a file has a
// random mark, and a change names the mark that it replaces. If two changes replace the same one, the tab with the
// greater mark saves again.
import { listFiles, putFile } from './files.js';

/** @typedef {{name: string, mark: number, replaces: number, bytes?: Uint8Array}} Change No bytes is a removal. */

export const USER_FOLDER = '/user';

const NAME = 'ionwake';
const STORE = 'files';
const MERGED = ['scores.dat', 'progress.dat'];
const NOT_KEPT = 'window.ini';

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

export class UserStorage {
    #files;
    #onrefusal;
    #channel = new BroadcastChannel(NAME);
    /** @type {IDBDatabase | undefined} */ #database;
    /** @type {Map<string, {inode: number, mark: number}>} */ #known = new Map();
    /** @type {Set<string>} files whose latest change the browser has not stored */ #unstored = new Set();
    #saveIsDue = false;
    #clashed = false;
    #refused = false;

    /**
     * @param {import('./files.js').Files} files
     * @param {() => void} onrefusal called when the browser begins to refuse
     */
    constructor(files, onrefusal) {
        this.#files = files;
        this.#onrefusal = onrefusal;
        files.mkdirTree(USER_FOLDER);
    }

    /** Whether the browser refused the last thing that it was asked to keep. */
    get refused() {
        return this.#refused;
    }

    /** Fills the user folder, and from then on follows it. */
    async open() {
        /** @type {Change[]} */
        const early = [];
        this.#channel.onmessage = event => early.push(event.data);
        try {
            const database = await this.#connect();
            const stored = await resultOf(database.transaction(STORE).objectStore(STORE).getAll());
            stored.forEach(change => this.#apply(change));
            this.#database = database; // only now, so that what could not be read is never overwritten
        } catch {
            this.#refuse();
        }
        early.forEach(change => this.#apply(change));
        this.#channel.onmessage = event => this.#hear(event.data);
        this.#watch();
    }

    /** @returns {[string, Uint8Array<ArrayBuffer>][]} */
    everything() {
        return this.#names().map(name => [name, this.#files.readFile(`${USER_FOLDER}/${name}`)]);
    }

    hasPacks() {
        return this.#names().some(name => name.startsWith('packs/'));
    }

    takeClash() {
        const clashed = this.#clashed;
        this.#clashed = false;
        return clashed;
    }

    #connect() {
        const request = indexedDB.open(NAME);
        request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: 'name' });
        return resultOf(request);
    }

    #names() {
        return listFiles(this.#files, USER_FOLDER).filter(name => name !== NOT_KEPT);
    }

    /** @param {string} name */
    #inode(name) {
        return this.#files.stat(`${USER_FOLDER}/${name}`).ino;
    }

    // Every save of the game's ends with one of these two calls.
    #watch() {
        const { rename, unlink } = this.#files;
        const saveSoon = () => {
            if (!this.#saveIsDue) {
                this.#saveIsDue = true;
                queueMicrotask(() => this.#save());
            }
        };
        this.#files.rename = (from, to) => { rename(from, to); saveSoon(); };
        this.#files.unlink = path => { unlink(path); saveSoon(); };
    }

    /** @param {Change} change */
    #apply({ name, mark, bytes }) {
        if (bytes) {
            putFile(this.#files, `${USER_FOLDER}/${name}`, bytes);
            this.#known.set(name, { inode: this.#inode(name), mark });
        } else if (this.#known.delete(name)) {
            this.#files.unlink(`${USER_FOLDER}/${name}`);
        }
    }

    /** @param {Change} change */
    #hear(change) {
        const mark = this.#known.get(change.name)?.mark ?? 0;
        const mustMerge = MERGED.includes(change.name) && change.replaces !== mark && mark > change.mark;
        this.#apply(mustMerge ? { ...change, mark } : change);
        this.#clashed ||= mustMerge;
    }

    #save() {
        this.#saveIsDue = false;
        const present = new Set(this.#names());
        /** @type {Change[]} */
        const changes = [];
        for (const name of new Set([...present, ...this.#known.keys(), ...this.#unstored])) {
            const known = this.#known.get(name);
            const change = { name, mark: Math.random(), replaces: known?.mark ?? 0 };
            if (!present.has(name)) {
                this.#known.delete(name);
                changes.push(change);
            } else if (known?.inode !== this.#inode(name) || this.#unstored.has(name)) {
                this.#known.set(name, { inode: this.#inode(name), mark: change.mark });
                changes.push({ ...change, bytes: this.#files.readFile(`${USER_FOLDER}/${name}`) });
            }
        }
        this.#unstored.clear();
        // Removals go with the rest or not at all, since one may be half of a renaming.
        this.#store(changes.filter(change => !change.bytes || change.name.includes('/')));
        // The small files at the top go by themselves, so that a pack for which there is no room cannot hold them up.
        this.#store(changes.filter(change => change.bytes && !change.name.includes('/')));
        changes.forEach(change => this.#channel.postMessage(change));
    }

    /** @param {Change[]} changes */
    #store(changes) {
        if (!this.#database || changes.length === 0) {
            return;
        }
        const fail = () => {
            changes.forEach(change => this.#unstored.add(change.name));
            this.#refuse();
        };
        try {
            const transaction = this.#database.transaction(STORE, 'readwrite');
            const store = transaction.objectStore(STORE);
            changes.forEach(change => change.bytes ? store.put(change) : store.delete(change.name));
            transaction.onabort = fail;
            transaction.oncomplete = () => { this.#refused &&= this.#unstored.size > 0; };
            transaction.commit();
        } catch {
            fail();
        }
    }

    #refuse() {
        if (!this.#refused) {
            this.#refused = true;
            this.#onrefusal();
        }
    }
}
