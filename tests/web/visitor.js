// Uses the page as a visitor does, by real mouse, touch and key events.
/* global element, started */
const {Chromium} = require('./chromium');

class Visitor extends Chromium {
    /**
     * Opens an address in a new tab.
     * @param {string} url
     */
    async open(url, width = 1366, height = 800, isPhone = false) {
        await this.newTab(width, height, isPhone);
        await this.send('Page.navigate', {url});
        await this.until(() => typeof started !== 'undefined');
        await this.run(async () => { await started; });
        await this.frames(3);
    }

    /**
     * Waits for the screen to be drawn a number of times.
     * @param {number} count
     */
    frames(count) {
        return this.run(async left => {
            while (left--)
                await new Promise(requestAnimationFrame);
        }, count);
    }

    /**
     * What an element shows.
     * @param {string} selector
     */
    text(selector) {
        return this.run(wanted => {
            const found = element(wanted, HTMLElement);
            return found instanceof HTMLTextAreaElement ? found.value : found.textContent || '';
        }, selector);
    }

    /**
     * A place in an element, as fractions of its size.
     * @param {string} selector
     */
    place(selector, across = 0.5, down = 0.5) {
        return this.run((wanted, x, y) => {
            const found = element(wanted, HTMLElement);
            found.scrollIntoView({block: 'nearest'});
            const box = found.getBoundingClientRect();
            return {x: box.left + x * box.width, y: box.top + y * box.height};
        }, selector, across, down);
    }

    /** @param {string} type @param {{x: number, y: number}} at */
    mouse(type, at, button = 'left') {
        return this.send('Input.dispatchMouseEvent', {type, ...at, button, clickCount: 1});
    }

    /** @param {{x: number, y: number}} from */
    async drag(from, to = from, button = 'left') {
        await this.mouse('mousePressed', from, button);
        await this.mouse('mouseMoved', to, button);
        await this.mouse('mouseReleased', to, button);
        await this.frames(3);
    }

    /** @param {string} selector */
    async click(selector) {
        await this.drag(await this.place(selector));
    }

    /**
     * Replaces the text of a box, and leaves it.
     * @param {string} selector @param {string} text
     */
    async type(selector, text) {
        await this.click(selector);
        await this.run(() => document.execCommand('selectAll'));
        await this.send('Input.insertText', {text});
        await this.run(() => element('#screen', HTMLElement).focus());
        await this.frames(3);
    }

    /** @param {'keyDown' | 'keyUp'} type @param {string} code */
    key(type, code) {
        return this.send('Input.dispatchKeyEvent', {type, code, key: code});
    }

    /** @param {string} type @param {{x: number, y: number}[]} fingers */
    touch(type, fingers) {
        return this.send('Input.dispatchTouchEvent',
                         {type, touchPoints: fingers.map((finger, id) => ({...finger, id}))});
    }

    /**
     * Presses a copy button, and returns what is on the clipboard.
     * @param {string} selector
     */
    async copy(selector) {
        await this.run(() => { element('#message', HTMLElement).textContent = ''; });
        await this.click(selector);
        await this.until(() => element('#message', HTMLElement).textContent);
        return this.run(() => navigator.clipboard.readText());
    }

    /** The buttons that the game is given in its next step. @returns {Promise<number>} */
    async buttons() {
        await this.frames(3);
        return this.run(async () => {
            const program = await started, {call} = program;
            return new Promise(resolve => {
                program.call = (name, ...values) => {
                    if (name === 'web_step') {
                        program.call = call;
                        resolve(values[0]);
                    }
                    return call.call(program, name, ...values);
                };
            });
        });
    }

    /** Restarts, plays a script at full speed, and returns what pc_hashes.c prints. */
    hashes(/** @type {string} */ keys) {
        return this.run(async script => {
            const program = await started, inLab = document.body.dataset.screen === 'lab';
            element('#restart', HTMLElement).click();
            const hashes = Array.from({length: program.callWith('web_play_script', script)}, () => {
                program.call('web_step', 0);
                if (inLab) // Drawing plays ahead, which must leave no trace.
                    program.call('web_draw');
                return program.call('web_hash') >>> 0;
            });
            program.call('web_draw');
            const canvas = element('#screen', HTMLCanvasElement);
            const {data} = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'))
                .getImageData(0, 0, canvas.width, canvas.height);
            const sum = data.reduce((before, byte) => Math.imul(before, 31) + byte >>> 0, 0);
            return inLab ? hashes : [...hashes, sum];
        }, keys);
    }
}

module.exports = {Visitor};
