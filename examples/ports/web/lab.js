// The feel lab. All its state is one text level: every control edits that text, the library loads
// it, and the controls then show what the library read.
/* global Program, Sliders, element, elements, feelAsC, say */
/* exported Lab */

const LONGEST_TEXT = 100000, SOLVING_SECONDS = 20, BRUSH_START = -1, AIR = 0, SOLID = 1;

/**
 * Gives a key a value, in its own line if it has one, or with null removes it.
 * @param {string} text @param {string} key @param {string | null} value
 */
function withKey(text, key, value) {
    const line = new RegExp(`^[ \\t]*${key}[ \\t]*:[^;\\n]*(.*\\n)`, 'gim');
    if (value === null)
        return text.replace(line, (_, comment) => comment.trim() ? comment : '');
    const setting = `${key}: ${value}`;
    if (line.test(text))
        return text.replace(line, (_, comment) => setting + (comment.trim() && ' ') + comment);
    const keysAndComments = /^(?:(?=[ \t]*;|[^;\n]*:).*\n)*/;
    return text.replace(keysAndComments, `$&${setting}\n`);
}

/**
 * Runs in a worker.
 * @param {MessageEvent<{wasm: Uint8Array, text: string}>} event
 */
async function solveInWorker({data}) {
    let message = '';
    const ignore = () => {};
    const program = await Program.start(
        data.wasm, {say: text => { message = text; }, show: ignore, beep: ignore, measure: ignore});
    program.callWith('lab_load', data.text);
    const keys = program.read('lab_solve');
    postMessage({keys, message});
}

const solverScript = URL.createObjectURL(
    new Blob([`${Program}\nonmessage = ${solveInWorker}`], {type: 'text/javascript'}));

/** @param {string} text @param {string} what */
async function copy(text, what) {
    try {
        await navigator.clipboard.writeText(text);
        say(`Copied ${what}.`);
    } catch (error) {
        say(`The browser would not copy ${what}. Select it, and copy it yourself.`);
    }
}

/** @param {string} label @param {() => void} action */
function newButton(label, action) {
    const button = document.createElement('button');
    button.textContent = label;
    button.onclick = action;
    return button;
}

class Lab {
    /**
     * @param {Program} program @param {Uint8Array} wasm
     * @param {(brush: number) => HTMLCanvasElement} drawBrush
     */
    constructor(program, wasm, drawBrush) {
        this.program = program;
        this.wasm = wasm;
        this.drawBrush = drawBrush;
        this.source = element('#source', HTMLTextAreaElement);
        this.firstText = this.source.value;
        /** @type {string[]} The text after each finished edit, for undo. */
        this.history = [];
        this.brush = SOLID;
        /** @type {Worker | null} */
        this.solver = null;
        this.solverTimer = this.addressTimer = 0;

        program.callWith('lab_load', this.firstText);
        const level = this.describe();
        this.sliders = new Sliders(level.fields, (name, value) =>
            this.load(withKey(this.source.value, name, value)));
        element('#presets', HTMLElement).append(
            ...level.presets.map(name => newButton(name, () => this.choosePreset(name))));
        this.load(this.firstText);
        this.listenToTools();
        this.listenToBrush();
    }

    /** @returns {Description} */
    describe() {
        return JSON.parse(this.program.read('lab_describe'));
    }

    /** Bad text stays in its box to be mended, and the last good level goes on being played. */
    load(/** @type {string} */ text) {
        this.stopSolving();
        this.program.callWith('web_play_script', '');
        element('#keys', HTMLElement).textContent = '';
        if (this.source.value !== text)
            this.source.value = text.replace(/^\uFEFF/, '');
        const fits = text.length <= LONGEST_TEXT;
        if (!fits)
            say(`The lab takes up to ${LONGEST_TEXT} characters. Open this level in platplay.`);
        const good = fits && this.program.callWith('lab_load', this.source.value);
        this.source.setAttribute('aria-invalid', String(!good));
        document.body.classList.toggle('broken', !good);
        for (const control of elements('.needs-level'))
            control.toggleAttribute('disabled', !good);
        if (good)
            this.showLevel(this.describe());
        else
            element('#as-text', HTMLDetailsElement).open = true;

        // Browsers refuse an address that changes many times a second.
        clearTimeout(this.addressTimer);
        this.addressTimer = setTimeout(() => this.showAddress(), 300);
    }

    address() {
        const text = this.source.value;
        return text === this.firstText ? '#lab' : `#${new URLSearchParams({lab: text})}`;
    }

    showAddress() {
        if (document.body.dataset.screen === 'lab')
            history.replaceState(null, '', this.address());
    }

    /** @param {Description} level */
    showLevel(level) {
        this.sliders.show(level);
        this.showBrushes(level);
        for (const button of elements('#presets button'))
            button.setAttribute('aria-pressed', String(button.textContent === level.preset));
        element('#c', HTMLElement).textContent = feelAsC(level);
    }

    /** The standard cells are named after their constants in tilemap.h. */
    showBrushes(/** @type {Description} */ level) {
        const headers = element('#headers', HTMLElement).textContent || '';
        const names = [...headers.matchAll(/^ +PLAT_TILE_(\w+),/gm)].map(
            match => match[1].toLowerCase().replace('_', ' '));
        const cells = level.cellChars.flatMap(
            (code, id) => code ? [{id, name: names[id] || String.fromCharCode(code)}] : []);
        const brushes = [{id: BRUSH_START, name: 'start'}, ...cells];
        if (!brushes.some(({id}) => id === this.brush))
            this.brush = SOLID;
        element('#brushes', HTMLElement).replaceChildren(...brushes.map(({id, name}) => {
            const button = newButton('', () => {
                this.brush = id;
                for (const other of elements('#brushes button'))
                    other.setAttribute('aria-pressed', String(other === button));
            });
            button.title = name;
            button.setAttribute('aria-pressed', String(id === this.brush));
            button.append(this.drawBrush(id));
            return button;
        }));
    }

    /** @param {string} name */
    choosePreset(name) {
        const plain = this.describe().fields.reduce(
            (text, field) => withKey(text, field.name, null), this.source.value);
        this.load(withKey(plain, 'feel', name));
    }

    /** Ends an edit, such as a whole drag of a slider, so that it is undone in one go. */
    remember() {
        if (this.history[this.history.length - 1] !== this.source.value)
            this.history.push(this.source.value);
        element('#undo', HTMLButtonElement).disabled = this.history.length < 2;
    }

    undo() {
        this.remember();
        if (this.history.length > 1)
            this.history.pop();
        this.load(this.history[this.history.length - 1]);
        this.remember();
    }

    /**
     * Begins afresh with a level, or with the first one.
     * @param {string} text
     */
    open(text) {
        this.load(text || this.firstText);
        this.remember();
        this.program.callWith('web_start', 'lab');
    }

    listenToTools() {
        const actions = {
            '#solve': () => this.solver ? this.stopSolving('Stopped.') : this.solve(),
            '#undo': () => this.undo(),
            '#reset': () => this.open(''),
            '#copy-text': () => copy(this.source.value, 'the level'),
            '#copy-c': () => copy(feelAsC(this.describe()), 'the feel as C'),
            '#copy-link': () => {
                this.showAddress();
                copy(location.href, 'the address');
            },
        };
        for (const [selector, action] of Object.entries(actions))
            element(selector, HTMLElement).onclick = action;
        this.source.oninput = () => this.load(this.source.value);
        const panel = element('#panel', HTMLElement);
        panel.onchange = panel.onclick = () => this.remember();
    }

    listenToBrush() {
        const canvas = element('#screen', HTMLCanvasElement);
        let painting = false;
        const paint = (/** @type {PointerEvent} */ event, /** @type {boolean} */ begins) => {
            const scale = canvas.width / canvas.clientWidth;
            this.program.call('lab_paint', event.buttons & 2 ? AIR : this.brush,
                              event.offsetX * scale, event.offsetY * scale, +begins);
        };
        canvas.onpointerdown = event => {
            if (painting || !document.body.matches('[data-screen=lab]:not(.broken)'))
                return;
            painting = true;
            canvas.setPointerCapture(event.pointerId);
            canvas.onpointermove = move => move.pointerId === event.pointerId && paint(move, false);
            paint(event, true);
        };
        canvas.onlostpointercapture = () => {
            if (painting) {
                this.load(this.program.read('lab_text'));
                this.remember();
            }
            painting = false;
            canvas.onpointermove = null;
        };
        canvas.oncontextmenu = event => event.preventDefault();
    }

    /** A worker searches, so the game goes on meanwhile. The hero then plays what it found. */
    solve() {
        this.solver = new Worker(solverScript);
        this.solver.onmessage = ({data}) => {
            this.stopSolving(data.message);
            element('#keys', HTMLElement).textContent = data.keys;
            if (data.keys) {
                this.program.callWith('web_start', 'lab');
                this.program.callWith('web_play_script', data.keys);
            }
        };
        this.solver.onerror = event => this.stopSolving(`The search failed: ${event.message}`);
        this.solver.postMessage({wasm: this.wasm, text: this.source.value});
        this.solverTimer = setTimeout(
            () => this.stopSolving(`No route was found in ${SOLVING_SECONDS} seconds.`),
            SOLVING_SECONDS * 1000);
        element('#solve', HTMLElement).textContent = 'Stop';
        say('Searching…');
    }

    stopSolving(message = '') {
        if (!this.solver)
            return;
        this.solver.onmessage = null;
        this.solver.terminate();
        this.solver = null;
        clearTimeout(this.solverTimer);
        element('#solve', HTMLElement).textContent = 'Solve';
        say(message);
    }
}
