// A row of controls for each field of a feel, and the feel as C.
/* global element */
/* exported Sliders, feelAsC */

/**
 * @typedef {object} Field A row of plat_feel_fields. Its numbers are as the struct holds them.
 * @property {string} name
 * @property {'fixed' | 'count' | 'flag'} kind
 * @property {number} value
 * @property {number} inPreset
 * @property {number} sliderEnd
 * @property {number} max
 *
 * @typedef {object} Description What lab_describe() returns.
 * @property {string} preset
 * @property {number} tile
 * @property {string[]} presets
 * @property {Field[]} fields
 * @property {number[]} cellChars The ASCII code of each tile id, or 0.
 */

// These do the most to the arc, so they go first.
const LEADING_FIELDS = ['gravity', 'jump_speed'];

/** @param {Field} field */
function scaleOf(field) {
    return field.kind === 'fixed' ? 256 : 1;
}

/** As a level and C spell it. Three decimals tell 256ths apart. */
function spell(/** @type {Field} */ field, value = field.value) {
    return String(field.kind === 'flag' ? value !== 0 : +(value / scaleOf(field)).toFixed(3));
}

/** @param {Description} level */
function feelAsC(level) {
    const changes = level.fields.filter(field => field.value !== field.inPreset).map(field => {
        const value = field.kind === 'fixed' ? `PLAT_SPEED(${spell(field)})` : spell(field);
        return `feel.${field.name} = ${value};\n`;
    });
    return `plat_feel feel;\nplat_feel_preset(&feel, "${level.preset}", ${level.tile});\n` +
        changes.join('') +
        'plat_control_init_moves(&control, &hero, &feel, plat_all_moves, PLAT_ALL_MOVE_COUNT);\n';
}

/**
 * The field's comment in feel.h.
 * @param {string} name
 */
function helpFor(name) {
    const headers = element('#headers', HTMLElement).textContent || '';
    const after = new RegExp(` ${name}; +/\\*\\*<([^]*?)\\*/`).exec(headers);
    const above = new RegExp(`/\\*\\*((?:(?!\\*/)[^])*)\\*/\\s+\\w+ ${name};`);
    const comment = after || above.exec(headers) || ['', ''];
    return comment[1].replace(/`|::|^ *\*/gm, '').trim();
}

class Row {
    /** @param {Field} field @param {(name: string, value: string | null) => void} set */
    constructor(field, set) {
        const template = element('#row', HTMLTemplateElement).content.children[0];
        this.field = field;
        this.root = /** @type {HTMLElement} */ (template.cloneNode(true));
        this.slider = element('[type=range]', HTMLInputElement, this.root);
        this.box = element('[type=number]', HTMLInputElement, this.root);
        this.root.id = field.name;
        element('code', HTMLElement, this.root).textContent = field.name;
        element('small', HTMLElement, this.root).textContent = helpFor(field.name);
        for (const input of [this.slider, this.box])
            input.setAttribute('aria-label', field.name);
        if (field.kind === 'flag') {
            this.slider.type = 'checkbox';
            this.box.remove();
        }

        const change = (/** @type {number} */ value) =>
            set(field.name, value === this.field.inPreset ? null : spell(field, value));
        this.slider.oninput = () =>
            change(field.kind === 'flag' ? +this.slider.checked : +this.slider.value);
        this.box.onchange = () => change(this.box.value === '' ? this.field.value :
            Math.min(Math.max(Math.round(+this.box.value * scaleOf(field)), 0), field.max));
        element('button', HTMLElement, this.root).onclick = () => set(field.name, null);
    }

    /** @param {Field} field */
    show(field) {
        this.field = field;
        this.slider.max = String(field.sliderEnd);
        this.slider.value = String(field.value);
        this.slider.checked = field.value !== 0;
        this.box.value = spell(field);
        this.root.classList.toggle('changed', field.value !== field.inPreset);
    }
}

class Sliders {
    /** @param {Field[]} fields @param {(name: string, value: string | null) => void} set */
    constructor(fields, set) {
        this.rows = fields.map(field => new Row(field, set));
        this.preset = '';
        const filter = element('#filter', HTMLInputElement);
        filter.oninput = () => {
            const wanted = filter.value.trim().toLowerCase();
            for (const {root} of this.rows)
                root.hidden = !(root.textContent || '').toLowerCase().includes(wanted);
        };
    }

    /** @param {Description} level */
    show(level) {
        this.rows.forEach((row, i) => row.show(level.fields[i]));
        // Rows are sorted only for a new preset, so that none moves while it is being dragged.
        if (level.preset !== this.preset) {
            for (const {field, root} of this.rows) {
                const list = element(field.inPreset || field.value ? '#on' : '#off', HTMLElement);
                list[LEADING_FIELDS.includes(field.name) ? 'prepend' : 'append'](root);
            }
        }
        this.preset = level.preset;
    }
}
