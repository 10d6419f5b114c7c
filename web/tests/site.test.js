// Plays dist/web in Chromium, or with BROWSER=firefox in Firefox. Nothing here depends on how fast the machine is.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { downloaded, IN_FIREFOX, launch, PHONE, releaseOf, ROOT, scratch, Server, SITE, Tab, tool, until } from './browser.js';

const TITLE = /^Ionwake: Start/;
const PLAYING = /^Playing/;
const RELEASE = releaseOf(SITE);
// On the phone.
const START_ITEM = [195, 185], LAUNCH_ITEM = [195, 340], BOMB_BUTTON = [54, 650], PAUSE_BUTTON = [364, 32];
const ONLY_CHROMIUM = { skip: IN_FIREFOX };

let browser;
before(async () => { browser = await launch(); });
after(() => browser.close());

/** A test with a server of its own, and `open`, which opens a link of that in a new tab. */
function visit(name, ...rest) {
    const body = rest.pop();
    test(name, rest[0] ?? {}, async () => {
        const server = await Server.start();
        const tabs = [];
        const open = async (query = '', options) => tabs[tabs.push(await Tab.open(browser, server.url + query, options)) - 1];
        try {
            await body(open, server);
        } finally {
            await Promise.all(tabs.filter(tab => !tab.page.isClosed()).map(tab => tab.page.close()));
            server.stop();
        }
    });
}

/** Holds a key; by default for a little longer than a game gives the player to get ready. */
async function fly(tab, key, frames = 90) {
    await tab.shows(PLAYING);
    await tab.page.keyboard.down(key);
    await tab.frames(frames);
    await tab.page.keyboard.up(key);
}

/** From the title. Returns the folder into which it was unzipped. */
async function downloadAllData(tab) {
    await tab.select('Your data');
    await tab.page.keyboard.press('Enter');
    await tab.page.waitForSelector('#menu[open]');
    const zip = await downloaded('.zip', () => tab.page.click('#save-all'));
    const folder = fs.mkdtempSync(path.join(scratch, 'data-'));
    execFileSync('unzip', ['-q', zip, '-d', folder]);
    fs.rmSync(zip);
    return folder;
}

/** The first ship in each tick of a replay, as the native tool plays it; that fails if any hash differs. */
const flightOf = replay => tool('trace', replay).map(line => JSON.parse(line).ships[0]);
const campaignsIn = folder => fs.readdirSync(path.join(folder, 'campaigns')).map(name => path.join(folder, 'campaigns', name));

visit('keys lead from the title into play within the budgets, and the game outlasts a reload and the network', async (open, server) => {
    server.allowance = 1.8e6;
    const tab = await open();
    await tab.shows(TITLE);
    await tab.choose('Start', 'Launch');
    await tab.shows(/^Downloading/, 'waiting-text');
    server.allowance = 4.5e6;
    await fly(tab, 'ArrowLeft', 600); // a shorter game leaves no replay
    await tab.press('Escape');
    await tab.choose('Title', 'Options');
    await tab.select('Music');
    await tab.press('ArrowLeft');
    const volume = await tab.text();

    // The replay was made before most sheets had arrived, and yet has the masks that the desktop makes from them.
    await tab.press('Escape');
    await tab.choose('Replays');
    await tab.press('Enter');
    await tab.select('Download');
    const replay = await downloaded('.replay', () => tab.page.keyboard.press('Enter'));
    const flight = flightOf(replay);
    assert.ok(flight.at(-1).x < flight[0].x - 20);
    const native = path.join(scratch, 'native.bin');
    tool('sim', '--pilot', 'idle', '--ticks', '1', '--record', native);
    const masks = fs.readFileSync(native).subarray(-50000, -200);
    assert.ok(fs.readFileSync(replay).includes(masks));

    server.allowance = Infinity;
    await tab.keeps(RELEASE);
    server.stop();
    await tab.page.reload();
    await tab.shows(TITLE);
    await tab.choose('Options');
    await tab.select('Music');
    assert.equal(await tab.text(), volume);
    await tab.press('Escape');
    await tab.choose('Resume');
    await tab.press('Enter');
    await tab.choose('Resume');
    await tab.shows(PLAYING);
    await tab.page.goto(`${server.url}?mode=daily`);
    await tab.shows(PLAYING);
    assert.deepEqual(tab.complaints, []);
});

visit('only the language in use and its font are fetched, and the page speaks it too', async (open, server) => {
    const fetched = new Set();
    server.fails = name => {
        RELEASE.optional.filter(bundle => bundle.url === name).forEach(bundle => fetched.add(bundle.files[0]));
        return false;
    };
    const prepare = () => {
        Object.defineProperty(navigator, 'languages', { value: ['zh-TW', 'en'] });
        Object.defineProperty(navigator, 'language', { value: 'zh-TW' });
    };
    const tab = await open('', { prepare });
    await tab.shows(/^Ionwake: 開始/);
    assert.equal(await tab.text('menu-title'), '你的資料');
    await tab.keeps(RELEASE);
    assert.deepEqual([...fetched].sort(), ['fonts/Hant-Bold.otf', 'languages/chinese_traditional.ini']);
    server.stop();
    await tab.page.reload();
    await tab.shows(/^Ionwake: 開始/);
    assert.deepEqual(tab.complaints, []);
});

visit('the game begins in English while its language cannot be fetched', async (open, server) => {
    server.fails = name => RELEASE.optional.some(bundle => bundle.url === name);
    const tab = await open('', { prepare: () => {
        Object.defineProperty(navigator, 'languages', { value: ['zh-CN'] });
        Object.defineProperty(navigator, 'language', { value: 'zh-CN' });
    } });
    await tab.shows(TITLE);
    server.fails = () => false;
    await tab.shows(/^Ionwake: 开始/);
});

visit('a failed download pauses with a message, and is tried again', async (open, server) => {
    server.fails = name => name === RELEASE.first[1].url;
    const tab = await open('?stage=4');
    await tab.shows(/failed.*Trying again/, 'splash-text');
    server.fails = name => RELEASE.later.some(bundle => bundle.url === name);
    await tab.shows(/failed.*Trying again/, 'waiting-text');
    assert.doesNotMatch(await tab.text(), PLAYING);
    server.fails = () => false;
    await tab.shows(PLAYING);
    assert.equal(await tab.text('waiting-text'), '');
    assert.deepEqual(tab.complaints, []);
});

visit('a hidden tab pauses, falls silent and saves, and two tabs keep what the other has saved', ONLY_CHROMIUM, async open => {
    const first = await open();
    await first.shows(TITLE);
    await first.choose('Start', 'Launch');
    await fly(first, 'z');
    await until('sound', () => first.look(() => window.speakers.state === 'running'));
    const second = await open();
    await until('silence', () => first.look(() => document.hidden && window.speakers.state === 'suspended'));
    assert.match(await first.text(), /^Paused/);
    await second.shows(TITLE);
    await second.choose('Options');
    await second.select('Effects');
    await second.press('ArrowLeft');
    const effects = /\d+/.exec(await second.text())[0];
    await second.press('Escape');
    await second.choose('Start', 'Launch');
    await fly(second, 'z');
    await second.page.close();

    await first.page.bringToFront();
    await until('the closed tab’s campaign', async () => Object.keys(await first.stored()).filter(name => name.startsWith('campaigns/')).length === 2);
    await first.choose('Title', 'Options');
    await first.select('Music');
    await first.press('ArrowLeft');
    const music = /\d+/.exec(await first.text())[0];
    await first.page.reload();
    await first.shows(TITLE);
    const folder = await downloadAllData(first);
    const settings = tool('settings', '--user-dir', folder).join('\n');
    assert.match(settings, new RegExp(`music_volume = ${music}\n`));
    assert.match(settings, new RegExp(`effects_volume = ${effects}\n`));
    assert.equal(campaignsIn(folder).filter(campaign => flightOf(campaign).length > 0).length, 2);
});

visit('the player is told when the browser refuses storage, and can play all the same', async open => {
    const prepare = () => { IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }; };
    const tab = await open('', { prepare });
    await tab.shows(TITLE);
    await tab.choose('Start', 'Launch');
    await fly(tab, 'z');
    await tab.press('Escape');
    await tab.shows(/refuses to keep your data/, 'notices');
    await tab.choose('Title');
    assert.equal(campaignsIn(await downloadAllData(tab)).length, 1);
});

visit('a bad link is refused in plain text, with a way to the title', async open => {
    const tab = await open('?mode=<b>%25s</b>&utm_source=friend&record=/user/scores.dat');
    await tab.shows(/no mode named "<b>%s<\/b>"; the choices are campaign/, 'splash-text');
    await Promise.all([tab.page.waitForNavigation(), tab.page.click('#again')]);
    await tab.shows(TITLE);
});

function packOfEveryFormat() {
    const folder = path.join(scratch, 'formats');
    tool('new-pack', folder);
    const sounds = ['flac', 'mp3', 'opus'];
    for (const file of ['jpegs/progressive.jpg', ...sounds.map(ending => `dx/sounds/steps.${ending}`)]) {
        fs.copyFileSync(path.join(ROOT, 'tests/platform', file), path.join(folder, `é-${path.basename(file)}`));
    }
    fs.appendFileSync(path.join(folder, 'stage.wake'), [
        'model photo { image "é-progressive.jpg" }',
        'enemy borrower { sprite cumulus  mask  hull 1 }', // the game makes no mask of this sheet
        ...sounds.map(ending => `sound s_${ending} { file "é-steps.${ending}" }\nmusic m_${ending} { file "é-steps.${ending}" }`),
    ].join('\n'));
    execFileSync('zip', ['-qr', 'formats.zip', 'formats'], { cwd: scratch });
    return `${folder}.zip`;
}

visit('a dropped zip with every format plays and stays, a picked replay plays, and a screenshot is downloaded', async (open, server) => {
    server.fails = name => RELEASE.later.some(bundle => bundle.url === name && bundle.files.includes('sprites/cumulus.png'));
    const tab = await open();
    await tab.shows(TITLE);
    await tab.drop(packOfEveryFormat());
    await tab.shows(/^Pack installed/);
    server.fails = () => false;
    await tab.choose('Play it', 'Launch');
    await tab.shows(PLAYING);
    assert.ok('packs/formats.zip' in await tab.stored());
    await tab.look(() => { window.heard.peak = 0; });
    await until('the pack’s game to sound', () => IN_FIREFOX || tab.look(() => window.heard.peak > 0.01));

    await tab.press('Escape');
    await tab.choose('Title', 'Replays');
    await tab.select('Open a file');
    await tab.pick(path.join(ROOT, 'tests/replays/easy-2.replay'), () => tab.page.keyboard.press('Enter'));
    await tab.shows(/^easy-2.replay: Watch/);
    await tab.press('Enter');
    const picture = await downloaded('.png', () => tab.page.keyboard.press('F12'));
    assert.equal(fs.readFileSync(picture).readUInt32BE(16), 640);
    assert.deepEqual(tab.complaints.filter(line => !line.startsWith('Saved ')), []);
});

visit('a new release replaces the old only once all of it has arrived', async (open, server) => {
    const tab = await open();
    await tab.shows(TITLE);
    await tab.keeps(RELEASE);

    // The next release is this one under another name, with one bundle moved.
    const [old, moved, id] = [RELEASE.later.at(-1).url, 'data/moved.bin', 'f'.repeat(16)];
    server.site = path.join(scratch, 'next');
    fs.cpSync(SITE, server.site, { recursive: true });
    fs.renameSync(path.join(server.site, old), path.join(server.site, moved));
    for (const file of ['index.html', 'service-worker.js'].map(name => path.join(server.site, name))) {
        fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(old, moved).replace(RELEASE.id, id));
    }
    const update = () => tab.look(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing?.state === 'installing') {
            await new Promise(resolve => setTimeout(resolve, 25));
        }
    });
    let refusals = 0;
    server.fails = name => name === moved && ++refusals;
    await until('a failed update', () => update().then(() => refusals));
    await tab.page.reload();
    await tab.shows(TITLE);
    assert.equal(JSON.parse(await tab.text('release')).id, RELEASE.id);

    server.fails = () => false;
    await until('the update', () => update().then(() => tab.text('notices')));
    await tab.keeps(releaseOf(server.site));
    server.stop();
    await tab.page.reload();
    await tab.shows(TITLE);
    assert.equal(JSON.parse(await tab.text('release')).id, id);
});

/** Serves an empty page, with the tool's browser build and these folders' files beside it. */
function serveTool(server, ...folders) {
    server.site = fs.mkdtempSync(path.join(scratch, 'tool-'));
    for (const folder of ['build/web/bin', ...folders]) {
        fs.cpSync(path.join(ROOT, folder), server.site, { recursive: true });
    }
    fs.writeFileSync(path.join(server.site, 'index.html'), '<!doctype html>');
}

visit('when two tabs save their scores in the same instant, one gets the other’s and is told to save again', async (open, server) => {
    serveTool(server, 'web/page');
    const tab = await open();
    const [mine, found] = await tab.look(async () => {
        const [{ default: createTool }, { UserStorage }] = await Promise.all(['ionwake-tool.mjs', 'storage.js'].map(name => import(new URL(name, location))));
        const tabs = [];
        for (const name of ['a', 'b']) {
            const { FS } = await createTool();
            tabs.push({ name, FS, storage: new UserStorage(FS, () => {}) });
            await tabs.at(-1).storage.open();
        }
        for (const { name, FS } of tabs) {
            FS.writeFile('/user/.saving', name);
            FS.rename('/user/.saving', '/user/scores.dat');
        }
        for (;;) {
            await new Promise(resolve => setTimeout(resolve, 10));
            const told = tabs.find(({ storage }) => storage.takeClash());
            if (told) {
                return [told.name, told.FS.readFile('/user/scores.dat', { encoding: 'utf8' })];
            }
        }
    });
    assert.deepEqual([mine, found].sort(), ['a', 'b']);
});

visit('the stored replays give the same hashes as on the desktop', async (open, server) => {
    const folder = path.join(ROOT, 'tests/replays');
    const replays = fs.readdirSync(folder).filter(name => name.endsWith('.replay'));
    serveTool(server, 'tests/replays');
    const tab = await open();
    const results = await tab.look(async names => {
        const lines = [];
        const program = await (await import(new URL('ionwake-tool.mjs', location))).default({ print: line => lines.push(line) });
        for (const name of names) {
            program.FS.writeFile(name, new Uint8Array(await (await fetch(name)).arrayBuffer()));
            lines.push(program.callMain(['verify', name]));
        }
        return lines;
    }, replays);
    assert.ok(replays.length > 10);
    assert.deepEqual(results, replays.flatMap(name => [...tool('verify', path.join(folder, name)), 0]));
});

visit('on a phone, sound starts with the first tap, and fingers choose, fly, bomb and pause', ONLY_CHROMIUM, async open => {
    const tab = await open('', { viewport: PHONE });
    await tab.shows(TITLE);
    await until('the game to open its output', () => tab.look(() => Boolean(window.speakers)));
    assert.deepEqual(await tab.look(() => [window.speakers.state, navigator.userActivation.hasBeenActive]), ['suspended', false]);
    await tab.tap(20, 20);
    await until('music', () => tab.look(() => window.heard.peak > 0.01));

    await tab.tap(...START_ITEM);
    await tab.shows(/: Launch/);
    await tab.tap(...LAUNCH_ITEM);
    await tab.shows(PLAYING);
    await tab.frames(90);
    await tab.touch('touchStart', [300, 720]);
    for (let x = 290; x >= 200; x -= 10) {
        await tab.touch('touchMove', [x, 720]);
    }
    await tab.touch('touchStart', [200, 720], BOMB_BUTTON);
    await tab.frames(20);
    await tab.touch('touchEnd');
    await tab.tap(...PAUSE_BUTTON);
    await tab.shows(/^Paused/);
    await tab.look(() => window.dispatchEvent(new Event('resize'))); // as when the browser's bars move
    await until('the picture to be drawn again', () => tab.look(() => {
        const canvas = document.getElementById('canvas');
        return canvas.getContext('2d').getImageData(0, canvas.height - 1, canvas.width, 1).data.some((value, i) => i % 4 < 3 && value > 0);
    }));
    await tab.choose('Title');
    await tab.shows(TITLE);
    const [campaign] = campaignsIn(await downloadAllData(tab));
    assert.equal(JSON.parse(tool('verify', campaign)).bombs, 1);
    const flight = flightOf(campaign);
    const [start, end] = [flight[0], flight.at(-1)];
    assert.ok(Math.abs(start.x - end.x - 100 * 480 / PHONE.width) < 25, `the ship went from ${start.x} to ${end.x}`);
});
