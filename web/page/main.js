// Starts the game: downloads what the title needs, opens the player's files, and runs the program.
import { Downloads, NOW } from './downloads.js';
import { element, notify, setProgress, setText, showEnd } from './elements.js';
import { putFile } from './files.js';
import { ASSETS, FOR_PACKS, Game } from './game.js';
// @ts-expect-error: the build puts it here
import createProgram from './ionwake.js';
import { guessLanguage, tr } from './language.js';
import { argumentsOf } from './link.js';
import { USER_FOLDER, UserStorage } from './storage.js';

const PROGRAM = 'ionwake.wasm';

/** @type {import('./downloads.js').Release} */
const release = JSON.parse(element('release').textContent ?? '');

/**
 * The page uses the game's own logo and font as soon as they come.
 * @type {import('./downloads.js').Receiver}
 */
function adorn(name, bytes) {
    if (name === 'sprites/logo.png') {
        element('logo').setAttribute('src', URL.createObjectURL(new Blob([bytes], { type: 'image/png' })));
    } else if (name === 'fonts/Play-Bold.ttf') {
        document.fonts.add(new FontFace('Play', bytes));
    }
}

/** @param {Downloads} downloads */
function awaitFirstBundles(downloads) {
    return new Promise(resolve => {
        downloads.onchange = () => {
            const { done, share, trouble } = downloads.progress(NOW);
            setProgress('loading', share);
            setText('splash-text', trouble || tr('Loading…'));
            if (done) {
                downloads.onchange = () => {};
                downloads.endWait();
                resolve(undefined);
            }
        };
    });
}

function keepForOffline() {
    const hadRelease = Boolean(navigator.serviceWorker?.controller);
    navigator.serviceWorker?.addEventListener('controllerchange', () => {
        if (hadRelease) {
            notify(tr('A new release has been downloaded. It starts the next time that you open the game.'), 'news');
        }
    });
    navigator.serviceWorker?.register('service-worker.js').catch(() => {}); // offline, or storage is refused
    window.addEventListener('appinstalled', () => navigator.storage.persist());
}

async function main() {
    const language = guessLanguage();
    setText('splash-text', tr('Loading…'));
    const query = new URLSearchParams(location.search);
    const args = [`--user-dir=${USER_FOLDER}`, ...argumentsOf(query)];
    if (!globalThis.DecompressionStream || !globalThis.WebAssembly) {
        throw new Error(tr('This browser is too old for Ionwake, or has WebAssembly switched off.'));
    }

    /** @type {Map<string, Uint8Array>} */
    const early = new Map([...release.later, ...release.optional]
        .flatMap(bundle => bundle.files.map(name => [name, new TextEncoder().encode(bundle.stub)])));
    /** @type {import('./downloads.js').Receiver} */
    let receive = (name, bytes) => {
        adorn(name, bytes);
        early.set(name, bytes);
    };
    const downloads = new Downloads(release, (name, bytes) => receive(name, bytes));
    downloads.has(`languages/${language}.ini`, NOW);
    const game = new Game(downloads, query);
    await awaitFirstBundles(downloads);

    /** @type {string[]} */
    const complaints = [];
    /** @type {import('./game.js').Program} */
    const program = await createProgram({
        wasmBinary: early.get(PROGRAM),
        locateFile: () => PROGRAM,
        canvas: game.canvas,
        page: game,
        SDL2: { audioContext: game.audio },
        printErr: (/** @type {string} */ line) => {
            console.warn(line);
            if (!game.running) {
                complaints.push(line);
            }
        },
    });
    early.delete(PROGRAM);
    early.forEach((bytes, name) => putFile(program.FS, ASSETS + name, bytes));
    early.clear();
    receive = (name, bytes) => putFile(program.FS, ASSETS + name, bytes);

    const storage = new UserStorage(program.FS, () => notify(
        tr('This browser refuses to keep your data, so it will be lost when the tab closes. You can download it from “Your data” on the title screen.'),
        'trouble'));
    await storage.open();
    if (storage.hasPacks()) {
        await downloads.fetchFolder(FOR_PACKS);
    }
    keepForOffline();
    game.start(program, storage, args);
    if (!game.running) {
        const cause = complaints.filter(line => !line.startsWith('See ionwake')).at(-1)?.replace(/^ionwake: /, '') ?? '';
        game.end(args.length > 1 ? tr('The game cannot start from this link: {1}.', cause) : tr('The game cannot start: {1}.', cause));
    }
}

main().catch(error => {
    console.error(error);
    showEnd(error.message);
});
