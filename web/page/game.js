// The page's side of the running game: it calls each frame, answers the calls of src/platform/browser_calls.js, and
// tells the game what happens to the tab.
import { IN_TURN, NOW } from './downloads.js';
import { element, notify, setProgress, setText, showEnd } from './elements.js';
import { download, putFile } from './files.js';
import { speak, tr } from './language.js';
import { closeMenu, connectMenu, menuIsOpen, pickFile, showMenu } from './menu.js';
import { hasGpu, Resolution } from './resolution.js';

/**
 * @typedef {object} Program What Emscripten makes of the C.
 * @property {import('./files.js').Files} FS
 * @property {(args: string[]) => void} callMain
 * @property {(name: string, result: null, types: string[], args: string[]) => void} ccall
 * @property {(millisecondsLate: number) => number} _game_frame
 * @property {() => void} _game_save
 * @property {() => void} _game_note_cleared
 * @property {() => void} _game_note_gpu_restored
 */

export const ASSETS = '/assets/';
/** The folder of the assets that must be there before any pack is loaded. */
export const FOR_PACKS = 'masks';

const AUDIO_RATE = 44100; // the game's own, so that the browser does any resampling
const EARLY_MILLISECONDS = 2; // a frame that is due this soon is run, and not left for the screen's next

/** SDL would swallow these. @param {KeyboardEvent} event */
function isBrowsersKey(event) {
    return event.key === 'F5' || event.metaKey || (event.ctrlKey && !event.altKey && /^(Tab|Page.*|[-+=\dijlrv])$/i.test(event.key));
}

export class Game {
    canvas = /** @type {HTMLCanvasElement} */ (element('canvas'));
    audio = new AudioContext({ sampleRate: AUDIO_RATE });
    running = false;

    #downloads;
    #gpu;
    #resolution;
    /** @type {Program} */ // @ts-expect-error: `start` sets it, before the game can call anything
    #program;
    /** @type {import('./storage.js').UserStorage} */ // @ts-expect-error: the same
    #storage;
    #due = 0;
    #drops = 0;
    #opening = 0;
    #waiting = false;
    #playing = false;
    #described = '';
    #fullScreenIsDue = false;
    /** @type {Promise<WakeLockSentinel | void> | undefined} */ #wakeLock;

    /**
     * @param {import('./downloads.js').Downloads} downloads
     * @param {URLSearchParams} query
     */
    constructor(downloads, query) {
        const renderer = query.get('renderer');
        this.#downloads = downloads;
        this.#gpu = renderer ? renderer === 'gpu' : hasGpu();
        this.#resolution = new Resolution(this.canvas, this.#gpu, query.get('resolution') === 'full');
        // A finger counts as the player's consent only once it lifts.
        for (const type of ['touchend', 'pointerup', 'keydown']) {
            window.addEventListener(type, () => this.#useGesture(), true);
        }
    }

    /**
     * @param {Program} program
     * @param {import('./storage.js').UserStorage} storage
     * @param {string[]} args
     */
    start(program, storage, args) {
        this.#program = program;
        this.#storage = storage;
        this.#listenToKeys(); // before SDL does
        program.callMain(args);
    }

    // The calls of browser_calls.js.

    begin() {
        this.running = true;
        this.#listenToTab();
        connectMenu((name, bytes) => this.#open(name, bytes), () => this.#storage.everything());
        requestAnimationFrame(this.#frame);
        requestAnimationFrame(() => element('splash').classList.add('over'));
    }

    /** @param {string} error */
    end(error) {
        this.running = false;
        void this.audio.suspend();
        showEnd(error || tr('Thank you for playing.'));
    }

    /**
     * @param {string} path
     * @param {number} urgency
     */
    hasFile(path, urgency) {
        const arrived = !path.startsWith(ASSETS) || this.#downloads.has(path.slice(ASSETS.length), urgency);
        this.#waiting ||= !arrived && urgency === NOW;
        return arrived;
    }

    pickFile = pickFile;

    /** @param {string} path */
    download(path) {
        download(path.slice(path.lastIndexOf('/') + 1), [this.#program.FS.readFile(path)]);
    }

    showMenu() {
        const { done, share } = this.#downloads.progress(IN_TURN);
        showMenu(this.#storage.refused, !navigator.serviceWorker?.controller ? ''
            : done ? tr('The whole game is here, and plays offline.') : tr('Downloading for offline play: {1}%.', Math.floor(share * 100)));
    }

    /**
     * @param {string} text
     * @param {boolean} playing
     */
    describe(text, playing) {
        setText('description', playing ? tr('Playing') : text);
        if (menuIsOpen() && text !== this.#described) {
            closeMenu(); // a pad, which the page does not hear, has moved on
        }
        this.#described = text;
        if (playing !== this.#playing) {
            this.#playing = playing;
            void this.#wakeLock?.then(lock => lock?.release());
            this.#wakeLock = playing ? navigator.wakeLock?.request().catch(() => {}) : undefined;
        }
    }

    speak = speak;

    takeClash() {
        return this.#storage.takeClash();
    }

    hasGpu() {
        return this.#gpu;
    }

    pixelRatio() {
        return this.#resolution.ratio();
    }

    /** A browser grants it only just after a gesture, so it may have to wait for the next. @param {boolean} wanted */
    setFullScreen(wanted) {
        this.#fullScreenIsDue = false;
        if (wanted) {
            document.documentElement.requestFullscreen?.().catch(() => { this.#fullScreenIsDue = true; });
        } else if (document.fullscreenElement) {
            void document.exitFullscreen();
        }
    }

    // The rest is the page's own doing.

    /** @param {number} time at which the screen's frame began */
    #frame = time => {
        if (this.running && time >= this.#due - EARLY_MILLISECONDS) {
            this.#runFrame(time);
        }
        if (this.running) {
            requestAnimationFrame(this.#frame);
        }
    };

    /** @param {number} time */
    #runFrame(time) {
        const began = performance.now();
        this.#waiting = this.#opening > 0;
        try {
            const wait = this.#program._game_frame(began - time);
            this.#due = performance.now() + wait;
        } catch (error) {
            this.end(tr('The game has stopped: {1}. What it had saved is safe.', String(error)));
            throw error;
        }
        this.#resolution.noteFrame(performance.now() - began);
        this.#showWait();
    }

    #showWait() {
        if (this.#waiting) {
            const { share, trouble } = this.#downloads.progress(NOW);
            setText('waiting-text', trouble || tr('Downloading…'));
            setProgress('waiting-bar', share);
        } else if (!element('waiting').hidden) {
            this.#downloads.endWait();
        }
        element('waiting').hidden = !this.#waiting;
    }

    #useGesture() {
        if (this.audio.state !== 'running' && !document.hidden && element('again').hidden) {
            void this.audio.resume();
        }
        if (this.#fullScreenIsDue) {
            this.setFullScreen(true);
        }
    }

    /**
     * Each file has a folder of its own, since the game may still be using an earlier one of the same name.
     * @param {string} name
     * @param {Uint8Array} bytes
     */
    async #open(name, bytes) {
        this.#opening++;
        await this.#downloads.fetchFolder(FOR_PACKS);
        this.#opening--;
        const path = `/opened/${++this.#drops}/${name.replaceAll('/', '_').replace(/^\.*$/, 'file')}`;
        putFile(this.#program.FS, path, bytes);
        this.#program.ccall('game_drop', null, ['string'], [path]);
    }

    #listenToKeys() {
        window.addEventListener('keydown', event => {
            if (!this.running || isBrowsersKey(event)) {
                event.stopImmediatePropagation();
            }
        });
        window.addEventListener('keypress', event => {
            if (!this.running || menuIsOpen()) {
                event.stopImmediatePropagation();
            }
        });
        window.addEventListener('paste', event => {
            const text = event.clipboardData?.getData('text').slice(0, 1000) ?? '';
            this.#program.ccall('game_paste', null, ['string'], [text]);
        });
    }

    // The game pauses when it loses the focus. A hidden tab is given no frames, so this runs the one that it needs.
    #pauseAndSave() {
        if (this.running) {
            dispatchEvent(new Event('blur'));
            this.#runFrame(performance.now());
            this.#program._game_save();
        }
    }

    #regainFocus() {
        if (document.hasFocus()) {
            dispatchEvent(new Event('focus'));
        }
    }

    #listenToTab() {
        document.addEventListener('visibilitychange', () => {
            if (document.hidden) {
                this.#pauseAndSave();
                void this.audio.suspend();
            } else if (this.running) {
                this.#regainFocus();
                void this.audio.resume();
            }
        });
        window.addEventListener('pagehide', () => this.#pauseAndSave());
        // A page that comes back from the browser's history has missed what other tabs have saved meanwhile.
        window.addEventListener('pageshow', event => event.persisted && location.reload());

        // SDL sets the canvas's size at every one of these, which clears it even if the size is the same.
        window.addEventListener('resize', () => this.#program._game_note_cleared());
        this.canvas.addEventListener('contextrestored', () => this.#program._game_note_cleared());
        this.canvas.addEventListener('contextmenu', event => event.preventDefault());
        // SDL stops a press from doing this, which leaves a game that is framed in another page deaf to keys.
        this.canvas.addEventListener('pointerdown', () => focus());
        this.canvas.addEventListener('webglcontextlost', event => {
            event.preventDefault(); // which asks for it back
            this.#pauseAndSave();
            notify(tr('The browser has taken the graphics card away. If the picture does not come back, reload: your game is saved.'), 'trouble');
        });
        this.canvas.addEventListener('webglcontextrestored', () => {
            this.#program._game_note_gpu_restored();
            this.#regainFocus();
        });
    }
}
