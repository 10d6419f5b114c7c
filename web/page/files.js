// The game's file system, which is in memory, and handing files out of it to the player.

/**
 * The part of Emscripten's FS that the page uses.
 * @typedef {object} Files
 * @property {(path: string) => Uint8Array<ArrayBuffer>} readFile
 * @property {(path: string, bytes: Uint8Array, options?: {canOwn: boolean}) => void} writeFile
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => {mode: number, ino: number}} stat
 * @property {(mode: number) => boolean} isDir
 * @property {(from: string, to: string) => void} rename
 * @property {(path: string) => void} unlink
 */

/**
 * Takes the bytes.
 * @param {Files} files
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function putFile(files, path, bytes) {
    files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    files.writeFile(path, bytes, { canOwn: true });
}

/**
 * The files under a folder, by their paths from it. Hidden ones are locks and half-made saves, and are left out.
 * @param {Files} files
 * @param {string} folder
 * @returns {string[]}
 */
export function listFiles(files, folder) {
    return files.readdir(folder).filter(name => !name.startsWith('.')).flatMap(name => {
        const path = `${folder}/${name}`;
        return files.isDir(files.stat(path).mode) ? listFiles(files, path).map(inner => `${name}/${inner}`) : [name];
    });
}

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function download(name, parts) {
    const href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, value) => {
    for (let bit = 0; bit < 8; bit++) {
        value = value >>> 1 ^ (value & 1) * 0xEDB88320;
    }
    return value;
});

/** @param {Uint8Array} bytes */
function crc32(bytes) {
    let crc = -1;
    for (let i = 0; i < bytes.length; i++) {
        crc = CRC_TABLE[(crc ^ bytes[i]) & 255] ^ crc >>> 8;
    }
    return ~crc;
}

/** A four-byte field, as two of two bytes. @param {number} value */
const wide = value => [value & 0xFFFF, value >>> 16];

/**
 * The parts of a zip that holds these files, uncompressed.
 * @param {[string, Uint8Array<ArrayBuffer>][]} entries
 * @returns {BlobPart[]}
 */
export function zip(entries) {
    const VERSION = 20, UTF8 = 0x800, STORED = 0;
    const now = new Date();
    const time = now.getHours() << 11 | now.getMinutes() << 5 | now.getSeconds() >> 1;
    const date = now.getFullYear() - 1980 << 9 | now.getMonth() + 1 << 5 | now.getDate();
    const body = [], directory = [];
    let offset = 0;
    for (const [path, bytes] of entries) {
        const name = new TextEncoder().encode(path);
        const facts = [VERSION, UTF8, STORED, time, date, ...wide(crc32(bytes)), ...wide(bytes.length), ...wide(bytes.length), name.length, 0];
        const header = Uint16Array.of(...wide(0x04034B50), ...facts);
        body.push(header, name, bytes);
        directory.push(Uint16Array.of(...wide(0x02014B50), VERSION, ...facts, 0, 0, 0, ...wide(0), ...wide(offset)), name);
        offset += header.byteLength + name.length + bytes.length;
    }
    const size = directory.reduce((sum, part) => sum + part.byteLength, 0);
    const end = Uint16Array.of(...wide(0x06054B50), 0, 0, entries.length, entries.length, ...wide(size), ...wide(offset), 0);
    return [...body, ...directory, end];
}
