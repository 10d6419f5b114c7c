// What the browser tests share: a plain server that can be made to misbehave, a browser, and a player's hands.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import puppeteer from 'puppeteer-core';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const SITE = path.join(ROOT, 'dist/web');
export const IN_FIREFOX = process.env.BROWSER === 'firefox';
export const PHONE = { width: 390, height: 844, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

const FOLDER = '/any/folder/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.mjs': 'text/javascript', '.json': 'application/json' };
const PATIENCE_MILLISECONDS = 120000; // only a failure waits this long

export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'ionwake-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

/** Runs the native ionwake-tool, and returns its lines of output. */
export function tool(...args) {
    return execFileSync(path.join(ROOT, 'build/release/bin/ionwake-tool'), args, { encoding: 'utf8', maxBuffer: 1 << 30 })
        .trim().split('\n');
}

/** Waits until the function gives something true, and returns that. */
export async function until(what, ask) {
    for (const deadline = Date.now() + PATIENCE_MILLISECONDS; Date.now() < deadline; await sleep(25)) {
        const answer = await ask();
        if (answer) {
            return answer;
        }
    }
    throw new Error(`gave up waiting for ${typeof what === 'function' ? await what() : what}`);
}

export function releaseOf(site) {
    return JSON.parse(/id="release"[^>]*>(.*?)<\/script>/.exec(fs.readFileSync(path.join(site, 'index.html'), 'utf8'))[1]);
}

/** Each has a port, and so storage, of its own. */
export class Server {
    site = SITE;
    /** The gzipped bytes that have been sent. A request that would take them past the allowance is kept waiting. */
    sent = 0;
    allowance = Infinity;
    /** Says which files are answered with an error. */
    fails = () => false;
    #http = http.createServer((request, response) => this.#answer(request, response));

    static async start() {
        const server = new Server();
        await new Promise(resolve => server.#http.listen(0, '127.0.0.1', resolve));
        server.url = `http://127.0.0.1:${server.#http.address().port}${FOLDER}`;
        return server;
    }

    stop() {
        this.#http.close();
        this.#http.closeAllConnections();
    }

    async #answer(request, response) {
        const wanted = new URL(request.url, this.url).pathname;
        const name = wanted.slice(FOLDER.length) || 'index.html';
        const file = path.join(this.site, name);
        if (this.fails(name) || !wanted.startsWith(FOLDER) || !fs.existsSync(file)) {
            response.writeHead(this.fails(name) ? 503 : 404).end();
            return;
        }
        const type = TYPES[path.extname(name)];
        const bytes = type ? gzipSync(fs.readFileSync(file)) : fs.readFileSync(file);
        while (this.sent + bytes.length > this.allowance) {
            await sleep(25);
            if (request.socket.destroyed) {
                return;
            }
        }
        this.sent += bytes.length;
        response.writeHead(200, type && { 'Content-Type': type, 'Content-Encoding': 'gzip' }).end(bytes);
    }
}

function onPath(...names) {
    const found = process.env.PATH.split(path.delimiter).flatMap(folder => names.map(name => path.join(folder, name)));
    return found.find(fs.existsSync) ?? names[0];
}

export function launch(...flags) {
    const downloads = { 'browser.download.dir': scratch, 'browser.download.folderList': 2 };
    return puppeteer.launch(IN_FIREFOX
        ? { browser: 'firefox', executablePath: onPath('firefox-esr', 'firefox'), extraPrefsFirefox: downloads, timeout: PATIENCE_MILLISECONDS }
        : {
            executablePath: onPath('chromium', 'chromium-browser', 'google-chrome'),
            timeout: PATIENCE_MILLISECONDS,
            downloadBehavior: { policy: 'allow', downloadPath: scratch },
            args: ['--autoplay-policy=document-user-activation-required', '--disable-quic', '--disable-component-update',
                ...flags.length ? flags : ['--disable-gpu', '--disable-software-rasterizer'],
                ...process.getuid?.() === 0 ? ['--no-sandbox'] : []],
        });
}

// Runs in the page before its own scripts, and notes the loudest sample that the game has given to the speakers.
function listenToSound() {
    const create = AudioContext.prototype.createScriptProcessor;
    window.heard = { peak: 0 };
    AudioContext.prototype.createScriptProcessor = function (...args) {
        const node = create.apply(this, args);
        window.speakers = this;
        setTimeout(() => node.addEventListener('audioprocess', event => {
            window.heard.peak = Math.max(window.heard.peak, ...event.outputBuffer.getChannelData(0));
        }));
        return node;
    };
}

export class Tab {
    /** What the game has printed as trouble, and what has gone wrong in the page. */
    complaints = [];

    /** `prepare` runs in the page before its own scripts. */
    static async open(browser, url, { viewport = { width: 640, height: 480 }, prepare } = {}) {
        const tab = new Tab();
        tab.page = await browser.newPage();
        tab.protocol = IN_FIREFOX ? undefined : await tab.page.createCDPSession();
        tab.page.setDefaultTimeout(PATIENCE_MILLISECONDS);
        // Firefox remarks on a table of the font that it has no use for.
        tab.page.on('pageerror', error => error.message.startsWith('downloadable font') || tab.complaints.push(error.message));
        tab.page.on('console', line => line.type() === 'warn' && /main\.js/.test(line.location().url) && tab.complaints.push(line.text()));
        await tab.page.setViewport(viewport);
        for (const script of [listenToSound, prepare].filter(Boolean)) {
            await tab.page.evaluateOnNewDocument(script);
        }
        await tab.page.goto(url);
        return tab;
    }

    /** Runs a function in the page. Puppeteer's own way counts as a gesture, and so would unlock sound. */
    async look(ask, ...args) {
        if (IN_FIREFOX) {
            return this.page.evaluate(ask, ...args);
        }
        const expression = `(${ask})(...${JSON.stringify(args)})`;
        const { result, exceptionDetails } = await this.protocol.send('Runtime.evaluate', { expression, returnByValue: true, awaitPromise: true });
        if (exceptionDetails) {
            throw new Error(exceptionDetails.exception.description);
        }
        return result.value;
    }

    /** The text of an element; by default, what the game says is on its screen. It is empty if that is hidden. */
    text(id = 'description') {
        return this.look(name => document.getElementById(name)?.closest('[hidden]') ? '' : document.getElementById(name)?.textContent ?? '', id);
    }

    shows(pattern, id) {
        const state = async () => `${pattern}; the page has "${await this.text(id)}", and complains of [${this.complaints}]`;
        return until(state, async () => pattern.test(await this.text(id)));
    }

    frames(count) {
        return this.look(async left => {
            while (left-- > 0) {
                await new Promise(requestAnimationFrame);
            }
        }, count);
    }

    /** Presses a key, and waits until the game has answered it. */
    async press(key) {
        const before = await this.text();
        await this.page.keyboard.press(key);
        await until(() => `${key} to change "${before}"; the page complains of [${this.complaints}]`, async () => await this.text() !== before);
    }

    async select(label) {
        for (let tries = 0; !(await this.text()).includes(`: ${label}`); tries++) {
            if (tries > 30) {
                throw new Error(`no item "${label}" beside "${await this.text()}"`);
            }
            await this.press('ArrowDown');
        }
    }

    /** Goes through the menus by these items. */
    async choose(...labels) {
        for (const label of labels) {
            await this.select(label);
            await this.press('Enter');
        }
    }

    /** `type` is touchStart, touchMove or touchEnd, and each finger that is then down is [x, y]. */
    async touch(type, ...fingers) {
        await this.protocol.send('Input.dispatchTouchEvent', { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
        await this.frames(3);
    }

    async tap(x, y) {
        await this.touch('touchStart', [x, y]);
        await this.touch('touchEnd');
    }

    /** Drops a file on the page, as from a file manager. */
    async drop(file) {
        if (IN_FIREFOX) { // whose driver cannot
            await (await this.page.$('#picker')).uploadFile(file);
            return;
        }
        for (const type of ['dragEnter', 'dragOver', 'drop']) {
            await this.protocol.send('Input.dispatchDragEvent', { type, x: 99, y: 99, data: { items: [], files: [file], dragOperationsMask: 1 } });
        }
    }

    /** Does something that opens the browser's file picker, and picks the file. */
    async pick(file, act) {
        if (IN_FIREFOX) {
            await this.drop(file);
            return;
        }
        const opened = this.page.waitForFileChooser();
        await this.frames(5); // Puppeteer does not say when it has begun to watch
        await act();
        await (await opened).accept([file]);
    }

    /** What the browser has stored: each file's name, with its size. */
    stored() {
        return this.look(() => new Promise(resolve => {
            indexedDB.open('ionwake').onsuccess = ({ target: { result: database } }) => {
                database.transaction('files').objectStore('files').getAll().onsuccess = ({ target: { result: files } }) => {
                    database.close();
                    resolve(Object.fromEntries(files.map(file => [file.name, file.bytes.length])));
                };
            };
        }));
    }

    /** Waits until a release, with all its bundles, is the only one that is kept for playing offline. */
    keeps(release) {
        return until('the whole release to be cached', () => this.look(async ({ id, first, later }) => {
            const names = await caches.keys();
            const kept = await Promise.all([...first, ...later].map(bundle => caches.match(bundle.url)));
            return navigator.serviceWorker.controller?.state === 'activated' && names.every(name => name.endsWith(id)) && kept.every(Boolean);
        }, release));
    }
}

/** Does something that downloads a file with this ending, and returns where that is. */
export async function downloaded(ending, act) {
    const before = new Set(fs.readdirSync(scratch));
    await act();
    const name = await until(`a download of ${ending}`, () => fs.readdirSync(scratch).find(each =>
        !before.has(each) && each.endsWith(ending) && fs.statSync(path.join(scratch, each)).size > 0));
    return path.join(scratch, name);
}
