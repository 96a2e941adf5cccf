// What every script needs of the document.
/* exported element, elements, showIn, say */

/**
 * @template {Element} T
 * @param {string} selector @param {new () => T} type @param {ParentNode} within
 */
function element(selector, type, within = document) {
    const found = within.querySelector(selector);
    if (!(found instanceof type))
        throw new Error(`the page has no ${selector}`);
    return found;
}

/** @param {string} selector */
function elements(selector) {
    return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/** @param {HTMLCanvasElement} canvas @param {ImageData} picture */
function showIn(canvas, picture) {
    if (canvas.width !== picture.width || canvas.height !== picture.height) {
        canvas.width = picture.width;
        canvas.height = picture.height;
        canvas.style.setProperty('--width', String(picture.width));
        canvas.style.setProperty('--height', String(picture.height));
    }
    /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d')).putImageData(picture, 0, 0);
}

/**
 * A message may quote a stranger's link, so it is only ever text.
 * @param {string} text
 */
function say(text) {
    element('#message', HTMLElement).textContent = text;
}
