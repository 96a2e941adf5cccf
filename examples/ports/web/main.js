// Starts the program, follows the address, and steps sixty times a second.
/* global Input, Lab, Program, element, elements, say, showIn */
/* exported started */

const FRAME_MS = 1000 / 60, MOST_STEPS_PER_DRAW = 8, VOLUME = 0.07;

/** Plays a game_sound: a square wave that fades out, and ends the one before. */
class Beeper {
    constructor() {
        /** @type {AudioContext | null} */
        this.audio = null;
        /** @type {OscillatorNode | null} */
        this.playing = null;
        this.on = element('#sound', HTMLInputElement);
        // A page may begin to make sound only in answer to its user.
        for (const type of ['keydown', 'pointerup', 'gamepadconnected']) {
            addEventListener(type, () => {
                this.audio = this.audio || new AudioContext();
                this.audio.resume();
            });
        }
    }

    /** @param {number} hertz @param {number} frames */
    play(hertz, frames) {
        if (!this.audio || this.audio.state !== 'running' || !this.on.checked)
            return;
        const start = this.audio.currentTime, end = start + frames / 60;
        const fade = new GainNode(this.audio);
        fade.gain.setValueAtTime(VOLUME, start).linearRampToValueAtTime(0, end);
        if (this.playing)
            this.playing.stop();
        this.playing = new OscillatorNode(this.audio, {type: 'square', frequency: hertz});
        this.playing.connect(fade).connect(this.audio.destination);
        this.playing.start();
        this.playing.stop(end);
    }
}

/** @param {number} height @param {number} length @param {number} frames */
function showJump(height, length, frames) {
    const text = height ? `${height} px high, ${length} px long, ${frames} frames` : 'none';
    const output = element('#jump', HTMLElement);
    if (output.textContent !== text)
        output.textContent = text;
}

/** The address ends in #caves, #playground, #lab or #lab=LEVEL. */
function followAddress(/** @type {Program} */ program, /** @type {Lab} */ lab) {
    const address = new URLSearchParams(location.hash.slice(1));
    const name = ['playground', 'lab'].find(known => address.has(known)) || 'caves';
    document.body.dataset.screen = name;
    for (const link of elements('nav a'))
        link.setAttribute('aria-current', String(link.id === `to-${name}`));
    lab.stopSolving();
    say('');
    if (name === 'lab')
        lab.open(address.get('lab') || '');
    else
        program.callWith('web_start', name);
}

/** Steps keep to the clock, whatever the screen's rate. After a long stall, time is let go. */
function run(/** @type {Program} */ program, /** @type {Input} */ input) {
    let due = -Infinity;
    requestAnimationFrame(function frame(now) {
        // Steps fall due between two refreshes, so that jitter does not move one to the next.
        if (now - due > MOST_STEPS_PER_DRAW * FRAME_MS)
            due = now - FRAME_MS / 4;
        if (due <= now) {
            for (; due <= now; due += FRAME_MS)
                program.call('web_step', input.read());
            program.call('web_draw');
        }
        requestAnimationFrame(frame);
    });
}

async function start() {
    const wasm = Uint8Array.from(atob(element('#wasm', HTMLElement).textContent || ''),
                                 character => character.charCodeAt(0));
    const view = element('#screen', HTMLCanvasElement), beeper = new Beeper();
    let target = view;
    const program = await Program.start(wasm, {
        show: picture => showIn(target, picture),
        beep: (hertz, frames) => beeper.play(hertz, frames),
        say,
        measure: showJump,
    });
    const lab = new Lab(program, wasm, brush => {
        const icon = target = document.createElement('canvas');
        program.call('lab_show_brush', brush);
        target = view;
        return icon;
    });

    addEventListener('hashchange', () => followAddress(program, lab));
    element('#to-lab', HTMLElement).onclick = () =>
        element('#to-lab', HTMLElement).setAttribute('href', lab.address());
    element('#restart', HTMLElement).onclick = () =>
        program.callWith('web_start', document.body.dataset.screen || '');
    // After the mouse has used a control, the keys go back to the game.
    addEventListener('click', ({detail, target: clicked}) => {
        if (detail && clicked instanceof Element &&
            clicked.closest('a, button, label, summary, [type=range], [type=checkbox]'))
            view.focus({preventScroll: true});
    });
    followAddress(program, lab);
    run(program, new Input());
    return program;
}

addEventListener('error', event => say(`The page has stopped: ${event.message}`));
addEventListener('unhandledrejection', event => say(`The page has stopped: ${event.reason}`));
const started = start();
