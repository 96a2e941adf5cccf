// The keyboard, gamepads and the buttons on a touch screen, as PLAT_BUTTON_ bits.
/* global element */
/* exported Input */

const LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8;

// In the order of the bits, and as on the desktop: keys by their place, whatever the layout, and a
// button of the standard gamepad.
const bindings = [
    {keys: ['ArrowLeft', 'KeyA'], pad: 14},
    {keys: ['ArrowRight', 'KeyD'], pad: 15},
    {keys: ['ArrowUp', 'KeyW'], pad: 12},
    {keys: ['ArrowDown', 'KeyS'], pad: 13},
    {keys: ['KeyZ', 'Space', 'Enter'], pad: 0},
    {keys: ['KeyX', 'ShiftLeft', 'ShiftRight'], pad: 2},
    {keys: ['KeyC'], pad: 1},
    {keys: ['KeyV'], pad: 5},
];

/** @param {string} key */
function buttonOfKey(key) {
    const bit = bindings.findIndex(binding => binding.keys.includes(key));
    return bit < 0 ? 0 : 1 << bit;
}

/**
 * A stick's tilt, from -1 to 1 each way.
 * @param {number} x @param {number} y
 */
function buttonsOfStick(x, y) {
    const least = Math.max(0.35, 0.5 * Math.hypot(x, y));
    return (x < -least ? LEFT : 0) | (x > least ? RIGHT : 0) | (y < -least ? UP : 0) |
        (y > least ? DOWN : 0);
}

/** @param {Gamepad} pad */
function buttonsOfPad(pad) {
    return bindings.reduce((held, binding, bit) => {
        const button = pad.buttons[binding.pad];
        return button && button.pressed ? held | 1 << bit : held;
    }, buttonsOfStick(pad.axes[0], pad.axes[1]));
}

/**
 * What is under a finger, so that it may slide between buttons.
 * @param {PointerEvent} event
 */
function buttonsOfFinger(event) {
    if (event.target instanceof HTMLElement && event.target.id === 'cross') {
        const box = event.target.getBoundingClientRect();
        return buttonsOfStick(2 * (event.clientX - box.left) / box.width - 1,
                              2 * (event.clientY - box.top) / box.height - 1);
    }
    const under = document.elementFromPoint(event.clientX, event.clientY);
    return under instanceof HTMLElement ? buttonOfKey(under.dataset.key || '') : 0;
}

/** Whether a key belongs to the browser or to the control that has the focus. */
function isForPage(/** @type {KeyboardEvent} */ event) {
    const activates = event.code === 'Space' || event.code === 'Enter';
    const owners = 'input, textarea' + (activates ? ', a, button, summary' : '');
    return event.ctrlKey || event.metaKey || event.altKey ||
        (event.target instanceof Element && event.target.matches(owners));
}

class Input {
    constructor() {
        /** @type {Map<string | number, number>} What each key and each finger holds. */
        this.held = new Map();
        this.tapped = 0;

        addEventListener('keydown', event => {
            if (buttonOfKey(event.code) && !isForPage(event)) {
                event.preventDefault();
                this.hold(event.code, buttonOfKey(event.code));
            }
        });
        addEventListener('keyup', event => this.held.delete(event.code));
        addEventListener('blur', () => this.held.clear());

        const touch = element('#touch', HTMLElement);
        touch.onpointerdown = touch.onpointermove = event => {
            if (event.buttons)
                this.hold(event.pointerId, buttonsOfFinger(event));
        };
        touch.onpointerup = touch.onpointerleave = event => this.held.delete(event.pointerId);
        touch.oncontextmenu = event => event.preventDefault();
    }

    /** @param {string | number} source @param {number} buttons */
    hold(source, buttons) {
        this.tapped |= buttons & ~(this.held.get(source) || 0);
        this.held.set(source, buttons);
    }

    /** A tap that is shorter than a frame still counts. */
    read() {
        let buttons = this.tapped;
        this.tapped = 0;
        for (const held of this.held.values())
            buttons |= held;
        // Some browsers offer gamepads only to a secure page.
        for (const pad of navigator.getGamepads ? navigator.getGamepads() : [])
            buttons |= pad ? buttonsOfPad(pad) : 0;
        return buttons;
    }
}
