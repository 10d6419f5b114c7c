// A link such as ?mode=daily becomes the game's command line, and the game then checks it as it would on the desktop.
import { tr } from './language.js';

// No option that names a file is among these. Anything else in a link is passed over, since sites add their own.
const OPTIONS = ['mode', 'date', 'mission', 'stage', 'checkpoint', 'form', 'ship', 'difficulty', 'weapon', 'power', 'seed',
    'pilot', 'players', 'renderer'];
const LONGEST_VALUE = 64;

/**
 * @param {URLSearchParams} query
 * @returns {string[]}
 */
export function argumentsOf(query) {
    return [...query].filter(([name]) => OPTIONS.includes(name.toLowerCase())).map(([name, value]) => {
        if (value.length > LONGEST_VALUE || /\p{C}/u.test(value.trim())) {
            throw new Error(tr('This link’s {1} is too long, or has characters that cannot be shown.', name.toLowerCase()));
        }
        return `--${name.toLowerCase()}=${value.trim()}`;
    });
}
