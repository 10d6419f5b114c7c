// The page's own words, in the player's language. build.js takes them from the game's languages, assets/languages/*.ini.

/** @typedef {{name: string, locales: string[], phrases: Record<string, string>}} Language */

const REMEMBERED = 'ionwake language';

/** @type {Language[]} */
const languages = JSON.parse(document.getElementById('languages')?.textContent ?? '[]');

/** @type {Language | undefined} undefined for one that the player has added, which the page does not know */
let spoken;

/**
 * The storage_languages test finds each phrase that is given to this in single quotes.
 * @param {string} english
 * @param {(string | number)[]} pieces for its gaps, {1} and so on
 */
export function tr(english, ...pieces) {
    return (spoken?.phrases[english] ?? english).replace(/\{(\d)\}/g, (_, gap) => String(pieces[gap - 1]));
}

/** The text of each element that always says the same, by its id. */
const labels = () => ({
    'again': tr('Go to the title'),
    'drop-text': tr('Drop a replay, or a pack’s zip'),
    'menu-title': tr('Your data'),
    'save-all': tr('Download all my data'),
    'open': tr('Open a replay or a pack'),
    'install': tr('Install Ionwake'),
    'back': tr('Back'),
    'licences': tr('Licences'),
});

/** @param {string} name */
function use(name) {
    spoken = languages.find(language => language.name === name);
    document.documentElement.lang = spoken?.locales[0] ?? 'en';
    for (const [id, text] of Object.entries(labels())) {
        document.getElementById(id)?.replaceChildren(text);
    }
}

/** Follows the game, now and at the next visit. @param {string} name */
export function speak(name) {
    use(name);
    try {
        localStorage.setItem(REMEMBERED, name);
    } catch { /* storage is refused, which the player is told elsewhere */ }
}

function languageOfBrowser() {
    return navigator.languages.flatMap(tag => {
        const { language, script } = new Intl.Locale(tag).maximize();
        return [`${language}-${script}`, language].flatMap(locale => languages.filter(each => each.locales.includes(locale)));
    })[0]?.name;
}

/** Until the game has started and says, the page speaks what it did last time, or else what the browser prefers. */
export function guessLanguage() {
    let name;
    try {
        name = languageOfBrowser();
        name = localStorage.getItem(REMEMBERED) ?? name;
    } catch { /* storage is refused, or the browser's locale is malformed */ }
    use(name ?? 'english');
    return name ?? 'english';
}
