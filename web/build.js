// Makes the site: node web/build.js PROGRAMS LIBRARIES SITE. scripts/package runs it.
//
//     index.html, service-worker.js   the only files whose names stay the same from one release to the next
//     code-HASH/                      the page's scripts, icons and licences
//     data/HASH.bin                   bundles of the program and the assets; see page/downloads.js
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { listFiles, putFile } from './page/files.js';

/** @typedef {Map<string, Uint8Array>} Contents files by name */
/** @typedef {{name: string, sheets: string[]}} Group the sheets that the title, the menus, a stage or a mode need */

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const UNUSED = /^(source\/|new-pack\/|licences\/|icon\.png$|masks\.dat$)/;
const OPTIONAL = /^(languages\/(?!english\.ini)|fonts\/(?!Play-Bold\.ttf))/;
const FOR_THE_SPLASH = ['sprites/logo.png', 'fonts/Play-Bold.ttf'];

/** @param {string[]} parts of a path, from the repository's root */
const read = (...parts) => fs.readFileSync(path.resolve(ROOT, ...parts));
/** @param {Uint8Array | string} bytes */
const hashOf = bytes => createHash('sha256').update(bytes).digest();
/** @param {Uint8Array | string} bytes */
const nameFor = bytes => hashOf(bytes).toString('hex').slice(0, 16);

/**
 * @param {string} folder
 * @returns {Contents}
 */
function readFolder(folder) {
    const entries = fs.readdirSync(path.resolve(ROOT, folder), { withFileTypes: true }).sort((a, b) => a.name < b.name ? -1 : 1);
    return new Map(entries.filter(entry => !entry.name.startsWith('.')).flatMap(entry => entry.isDirectory()
        ? [...readFolder(path.join(folder, entry.name))].map(([name, bytes]) => [`${entry.name}/${name}`, bytes])
        : [[entry.name, read(folder, entry.name)]]));
}

/**
 * Has the game's own tool say what needs which sheets, and add their outlines to the assets.
 * @param {string} programs
 * @param {Contents} assets
 */
async function splitAssets(programs, assets) {
    const { default: createTool } = await import(pathToFileURL(path.resolve(programs, 'ionwake-tool.mjs')).href);
    /** @type {string[]} */
    const lines = [];
    const tool = await createTool({
        wasmBinary: read(programs, 'ionwake-tool.wasm'),
        page: { hasFile: () => true },
        print: (/** @type {string} */ line) => lines.push(line),
    });
    assets.forEach((bytes, name) => putFile(tool.FS, `/assets/${name}`, new Uint8Array(bytes)));
    if (tool.callMain(['split-assets', '--out', '/split']) !== 0) {
        throw new Error('the assets cannot be split');
    }
    listFiles(tool.FS, '/split').forEach(name => assets.set(name, tool.FS.readFile(`/split/${name}`)));
    /** @type {Group[]} */
    const groups = lines.map(line => JSON.parse(line));
    tool.callMain(['--version']);
    return { groups, version: lines[lines.length - 1].split(' ')[1] };
}

/**
 * The names in each bundle that the title does without, in the order of their downloading. Sheets share a bundle if
 * just the same stages and modes need them, so that no game waits for a sheet of another.
 * @param {string[]} names
 * @param {Group[]} groups the title's first, and then the menus'
 */
function planLaterBundles(names, groups) {
    /** @type {Map<string, string[]>} */
    const byUsers = new Map();
    for (const name of names.filter(each => each.startsWith('sprites/') && !groups[0].sheets.includes(each))) {
        const users = groups.map(group => group.sheets.includes(name) ? 'a' : 'b').join(''); // sorts by the first user
        byUsers.set(users, [...byUsers.get(users) ?? [], name]);
    }
    const [ofMenus, ...ofGames] = [...byUsers].sort(([a], [b]) => a < b ? -1 : 1).map(([, bundle]) => bundle);
    /** @param {string} folder */
    const inFolder = folder => names.filter(name => name.startsWith(folder));
    return [ofMenus, inFolder('sounds/'), ...ofGames, inFolder('masks/'), ...inFolder('music/').map(name => [name])];
}

/**
 * Adds the bundle to the site.
 * @param {Contents} site
 * @param {Contents} assets
 * @param {string[]} files
 */
function addBundle(site, assets, files) {
    const contents = files.map(name => /** @type {Uint8Array} */ (assets.get(name)));
    const index = Buffer.from(JSON.stringify(files.map((name, i) => [name, contents[i].length])));
    const length = Buffer.alloc(4);
    length.writeUInt32LE(index.length);
    const bundle = gzipSync(Buffer.concat([length, index, ...contents]), { level: 9 });
    const url = `data/${nameFor(bundle)}.bin`; // a server might undo the gzip of a file named .gz
    site.set(url, bundle);
    return { url, size: bundle.length, files };
}

/**
 * What the page needs of each language: its locales, and its words for the phrases that the page's scripts give to `tr`.
 * @param {Contents} assets
 * @returns {import('./page/language.js').Language[]}
 */
function languagesOfPage(assets) {
    const scripts = String(Buffer.concat([...readFolder('web/page').values()]));
    const english = [...scripts.matchAll(/\btr\('([^']+)'/g)].map(found => found[1]);
    return [...assets].filter(([name]) => /^languages\/.*\.ini$/.test(name)).map(([name, bytes]) => {
        const lines = new Map([...String(bytes).matchAll(/^([^#=\n]+?) *= *(?:"([^"\n]*)"|(.*?))\s*$/gm)]
            .map(([, key, quoted, bare]) => [key.toLowerCase(), quoted ?? bare]));
        return {
            name: path.basename(name, '.ini'),
            locales: lines.get('@locales')?.replaceAll('_', '-').split(/[ ,]+/) ?? [],
            phrases: Object.fromEntries(english.map(phrase => [phrase, lines.get(phrase.toLowerCase())]).filter(([, text]) => text)),
        };
    });
}

/** @param {string} libraries */
function licences(libraries) {
    const all = [['Ionwake', read('LICENSE')], ...readFolder('assets/licences'), ...readFolder(path.join(libraries, 'share'))];
    return Buffer.from('\uFEFF' + all.map(([name, text]) => `==== ${name}\n\n${text}\n`).join('\n'));
}

/**
 * @param {string} programs
 * @param {string} libraries
 * @returns {Contents}
 */
function readCode(programs, libraries) {
    return new Map([
        ...readFolder('web/page'),
        ['ionwake.js', read(programs, 'ionwake.mjs')],
        ['manifest.json', read('web/manifest.json')],
        ['icon-48.png', read('packaging/icons/48.png')],
        ['icon-256.png', read('assets/icon.png')],
        ['licences.txt', licences(libraries)],
    ]);
}

/**
 * @param {string} template a file of web/
 * @param {Record<string, string>} values for each name that stands in it between at signs
 */
function fill(template, values) {
    return Buffer.from(String(read('web', template)).replace(/@([A-Z]+)@/g, (_, name) => values[name]));
}

/**
 * @param {string} programs
 * @param {string} libraries
 */
async function makeSite(programs, libraries) {
    const assets = new Map([...readFolder('assets')].filter(([name]) => !UNUSED.test(name)));
    const { groups, version } = await splitAssets(programs, assets);
    const laterNames = planLaterBundles([...assets.keys()], groups);
    const optionalNames = [...assets.keys()].filter(name => OPTIONAL.test(name));
    const planned = new Set([...FOR_THE_SPLASH, ...laterNames.flat(), ...optionalNames]);
    const firstNames = [FOR_THE_SPLASH, ['ionwake.wasm'], [...assets.keys()].filter(name => !planned.has(name))];
    assets.set('ionwake.wasm', read(programs, 'ionwake.wasm'));

    /** @type {Contents} */
    const site = new Map();
    const first = firstNames.map(names => ({ ...addBundle(site, assets, names), files: [] }));
    const later = laterNames.map(names => addBundle(site, assets, names));
    // The game needs the @ lines of every language, to offer it and to choose the system's.
    const optional = optionalNames.map(name => ({
        ...addBundle(site, assets, [name]),
        stub: name.endsWith('.ini') ? String(assets.get(name)).match(/^@.*/gm)?.join('\n') : undefined,
    }));
    const code = readCode(programs, libraries);
    const folder = `code-${nameFor(Buffer.concat([...code.values()]))}`;
    code.forEach((bytes, name) => site.set(`${folder}/${name}`, bytes));

    const id = nameFor([...site.keys(), ...['index.html', 'style.css', 'service-worker.js'].map(name => read('web', name))].join());
    /** @param {string} prefix */
    const hashes = prefix => Object.fromEntries([...site].filter(([url]) => url.startsWith(prefix))
        .map(([url, bytes]) => [url, `sha256-${hashOf(bytes).toString('base64')}`]));
    site.set('service-worker.js', fill('service-worker.js', {
        RELEASE: JSON.stringify({
            id,
            page: hashes(folder),
            bundles: hashes('data/'),
            optional: Object.fromEntries(optional.map(bundle => [bundle.url, bundle.files[0]])),
        }),
    }));
    site.set('index.html', fill('index.html', {
        CODE: folder,
        VERSION: version,
        STYLE: String(read('web/style.css')),
        RELEASE: JSON.stringify({ id, first, later, optional }),
        LANGUAGES: JSON.stringify(languagesOfPage(assets)).replaceAll('<', '\\u003c'),
        PRELOADS: [...code.keys()].filter(name => name.endsWith('.js'))
            .map(name => `<link rel="modulepreload" href="${folder}/${name}">`).join('\n'),
    }));
    return site;
}

const [programs, libraries, out] = process.argv.slice(2).map(folder => path.resolve(folder));
const site = await makeSite(programs, libraries);
fs.rmSync(out, { recursive: true, force: true });
for (const [name, bytes] of site) {
    fs.mkdirSync(path.dirname(path.join(out, name)), { recursive: true });
    fs.writeFileSync(path.join(out, name), bytes);
}
