// The parts of the page that lie over the game: the splash, the panel for a wait, and notices.

const NOTICE_MILLISECONDS = 12000;

/** @param {string} id */
export function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Leaves the page alone if the text is the same, so that a screen reader says it once.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
    if (element(id).textContent !== text) {
        element(id).textContent = text;
    }
}

/**
 * @param {string} id
 * @param {number} share from 0 to 1
 */
export function setProgress(id, share) {
    element(id).style.setProperty('--done', share.toFixed(3));
    element(id).ariaValueNow = String(Math.floor(share * 100));
}

/**
 * Shows a line at the top until it is tapped, or for a while.
 * @param {string} text
 * @param {'trouble' | 'news'} kind
 */
export function notify(text, kind) {
    const line = Object.assign(document.createElement('p'), { className: `panel ${kind}`, textContent: text });
    line.onclick = () => line.remove();
    element('notices').append(line);
    setTimeout(() => line.remove(), NOTICE_MILLISECONDS);
}

/**
 * Brings the splash back, to say why there is no game and to offer a way on.
 * @param {string} text
 */
export function showEnd(text) {
    element('splash').classList.remove('over');
    element('loading').hidden = element('waiting').hidden = true;
    element('again').hidden = false;
    element('again').focus();
    setText('splash-text', text);
}
