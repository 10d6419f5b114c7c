// The page's own menu, and the ways in which files come in: picked or dropped.
import { element, notify, setText } from './elements.js';
import { download, zip } from './files.js';
import { tr } from './language.js';

const LARGEST_FILE = 300 << 20; // as PACK_MAX_ZIP_BYTES

const menu = /** @type {HTMLDialogElement} */ (element('menu'));
const picker = /** @type {HTMLInputElement} */ (element('picker'));

/** @type {(Event & {prompt(): void}) | undefined} */
let installation;
window.addEventListener('beforeinstallprompt', event => {
    installation = /** @type {typeof installation} */ (event);
    element('install').hidden = false;
});

export function pickFile() {
    picker.click();
}

export function menuIsOpen() {
    return menu.open;
}

/**
 * @param {boolean} refused whether the browser refuses storage
 * @param {string} offline how it stands with playing offline
 */
export function showMenu(refused, offline) {
    setText('kept', refused ? tr('This browser refuses to keep your data. Download it before you close the tab.')
        : tr('Your settings, scores, progress and replays are kept in this browser, and are sent nowhere.'));
    setText('offline', offline);
    menu.showModal();
}

export function closeMenu() {
    menu.close();
}

/** @param {number} step 1 for the next button, -1 for the one before */
function moveFocus(step) {
    const buttons = [...menu.querySelectorAll('button')].filter(button => !button.hidden);
    const at = buttons.findIndex(button => button === document.activeElement);
    buttons[(at + step + buttons.length) % buttons.length].focus();
}

/** @param {(file: File) => void} take */
function acceptDrops(take) {
    window.addEventListener('dragover', event => {
        event.preventDefault();
        element('drop').hidden = false;
    });
    window.addEventListener('dragleave', () => { element('drop').hidden = true; });
    window.addEventListener('drop', event => {
        event.preventDefault();
        element('drop').hidden = true;
        if (event.dataTransfer?.files.length) {
            take(event.dataTransfer.files[0]);
        }
    });
}

/**
 * @param {(name: string, bytes: Uint8Array) => void} open gives a file to the game
 * @param {() => [string, Uint8Array<ArrayBuffer>][]} allData
 */
export function connectMenu(open, allData) {
    /** @param {File} file */
    async function take(file) {
        menu.close();
        if (file.size > LARGEST_FILE) {
            notify(tr('{1} is larger than the limit of {2} MiB.', file.name, LARGEST_FILE >> 20), 'trouble');
            return;
        }
        const bytes = await file.arrayBuffer().catch(() => undefined);
        if (bytes) {
            open(file.name, new Uint8Array(bytes));
        } else {
            notify(tr('{1} cannot be read. If it is a pack’s folder, zip it first.', file.name), 'trouble');
        }
    }
    acceptDrops(take);
    picker.onchange = async () => {
        if (picker.files?.length) {
            await take(picker.files[0]);
        }
        picker.value = ''; // so that the same file can be picked again
    };
    element('open').onclick = pickFile;
    element('save-all').onclick = () => download('ionwake-data.zip', zip(allData()));
    element('install').onclick = () => {
        installation?.prompt();
        element('install').hidden = true;
    };
    menu.onkeydown = event => {
        event.stopPropagation(); // or the game would have the key too
        if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
            moveFocus(event.key === 'ArrowDown' ? 1 : -1);
        } else if (event.repeat) {
            event.preventDefault(); // the key that opened the menu is still down
        }
    };
}
