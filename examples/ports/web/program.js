// The C side of the page, as web.h declares it. A worker runs this class from its source text, so
// it uses nothing else here.
/* exported Program */

/**
 * @typedef {object} Page What the C side calls.
 * @property {(picture: ImageData) => void} show
 * @property {(hertz: number, frames: number) => void} beep
 * @property {(text: string) => void} say
 * @property {(height: number, length: number, frames: number) => void} measure
 */

class Program {
    /** @param {WebAssembly.Instance} instance */
    constructor(instance) {
        this.exports = /** @type {Record<string, (...values: number[]) => number>} */ (
            instance.exports);
        this.memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    }

    /** @param {Uint8Array} wasm @param {Page} page */
    static async start(wasm, page) {
        /** @type {Record<string, (...values: number[]) => void>} */
        const calls = {
            page_show: (pixels, width, height) => page.show(new ImageData(
                new Uint8ClampedArray(program.memory.buffer, pixels, 4 * width * height), width)),
            page_beep: page.beep,
            page_say: text => page.say(program.stringAt(text)),
            page_measure: page.measure,
        };
        const missing = (/** @type {string} */ name) => () => {
            throw new Error(`${name} is not in this build`);
        };
        const noFiles = () => 8; // EBADF, for every system call.
        const {instance} = await WebAssembly.instantiate(wasm, {
            env: new Proxy({}, {get: (_, name) => calls[String(name)] || missing(String(name))}),
            wasi_snapshot_preview1: new Proxy({}, {get: () => noFiles}),
        });
        const program = new Program(instance);
        program.call('_initialize');
        return program;
    }

    /** @param {string} name @param {...number} values */
    call(name, ...values) {
        return this.exports[name](...values);
    }

    /**
     * Calls a function that takes a string.
     * @param {string} name @param {string} text
     */
    callWith(name, text) {
        // A zero would silently end the string, so it becomes a character that is reported.
        const bytes = new TextEncoder().encode(text.split('\0').join('\uFFFD') + '\0');
        const copy = this.call('malloc', bytes.length);
        new Uint8Array(this.memory.buffer).set(bytes, copy);
        const result = this.call(name, copy);
        this.call('free', copy);
        return result;
    }

    /**
     * Calls a function that returns a string.
     * @param {string} name
     */
    read(name) {
        return this.stringAt(this.call(name));
    }

    /** @param {number} address */
    stringAt(address) {
        const bytes = new Uint8Array(this.memory.buffer, address);
        return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
    }
}
