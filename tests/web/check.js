// check.js CHROMIUM PAGE PC-HASHES PLATMAP PLATPLAY ARCHIVE ROOT [WORD]: tries the page from a
// folder, against the PC's programs. WORD picks the checks that have it in their names.
/* global element, elements, started */
const assert = require('assert').strict;
const {spawnSync} = require('child_process');
const fs = require('fs');
const {tmpdir} = require('os');
const {pathToFileURL} = require('url');
const {Visitor} = require('./visitor');

const [chromium, file, pcHashes, platmap, platplay, archive, root, word] = process.argv.slice(2);
const page = pathToFileURL(file).href;
const folder = fs.mkdtempSync(`${tmpdir()}/platcore-web-`);
const visitor = new Visitor(chromium, `${folder}/profile`);

const BUTTON = {left: 1, right: 2, up: 4, down: 8, jump: 16, run: 32, dash: 64, game: 128};
const WANDER = 'R*30 RJ*20 RS*30 RJ*9 R RJ*12 RX*9 R*60 L*20 LJ*25 D*9 RJ*30 R*90 U*60 L*50';

/**
 * Runs a program that must succeed.
 * @param {string} program @param {...string} args
 */
function run(program, ...args) {
    const result = spawnSync(program, args, {encoding: 'utf8'});
    assert.equal(result.status, 0, `${program}: ${result.stderr}`);
    return result;
}

/** @param {string} program @param {...string} args */
function numbersFrom(program, ...args) {
    return run(program, ...args).stdout.trim().split('\n').map(Number);
}

/** @param {string} name @param {string} text */
function save(name, text) {
    fs.writeFileSync(`${folder}/${name}`, text);
    return `${folder}/${name}`;
}

/** @param {string} text */
function labWith(text) {
    return `${page}#lab=${encodeURIComponent(text)}`;
}

/** The middle of a cell of a level that is not scrolled. */
function cell(/** @type {number} */ column, /** @type {number} */ row) {
    return visitor.place('#screen', (column + 0.5) / 32, (row + 0.5) / 24);
}

async function rows() {
    return (await visitor.text('#source')).split('\n').filter(line => !line.includes(':'));
}

/** @param {string} text */
async function assertPlaysAsOnPc(text) {
    assert.deepEqual(await visitor.hashes(WANDER),
                     numbersFrom(pcHashes, save('level.txt', text), WANDER));
}

/** @type {Record<string, () => Promise<void>>} */
const checks = {
    async 'a key script gives the hashes and the picture of the PC'() {
        const scripts = {caves: 'targets/arm/caves.keys', playground: 'games/playground.keys'};
        await visitor.open(`${page}#lab`);
        for (const [game, path] of Object.entries(scripts)) {
            const keys = String(fs.readFileSync(`${root}/tests/${path}`));
            await visitor.click(`#to-${game}`);
            assert.deepEqual(await visitor.hashes(keys), numbersFrom(pcHashes, game, keys));
        }
    },

    async 'the keyboard plays, except in a box of text'() {
        await visitor.open(`${page}#lab`);
        await visitor.click('#gravity [type=range]');
        await visitor.key('keyDown', 'ArrowRight');
        await visitor.key('keyDown', 'Space');
        assert.equal(await visitor.buttons(), BUTTON.right | BUTTON.jump);
        await visitor.key('keyUp', 'ArrowRight');
        await visitor.key('keyUp', 'Space');
        await visitor.click('#filter');
        await visitor.key('keyDown', 'KeyA');
        assert.equal(await visitor.buttons(), 0);
    },

    // Chromium cannot emulate a gamepad, so this one stands in for the browser's list.
    async 'a gamepad plays'() {
        await visitor.open(page);
        for (const [axes, pressed, expected] of /** @type {[number[], number[], number][]} */ ([
            [[0.2, -0.2], [], 0],
            [[-0.7, 0.7], [0, 2], BUTTON.left | BUTTON.down | BUTTON.jump | BUTTON.run],
            [[0, 0], [1, 5, 12, 15], BUTTON.dash | BUTTON.game | BUTTON.up | BUTTON.right],
        ])) {
            await visitor.run((tilt, down) => {
                const buttons = Array.from({length: 17}, (_, i) => ({pressed: down.includes(i)}));
                Object.assign(navigator, {getGamepads: () => [null, {axes: tilt, buttons}]});
            }, axes, pressed);
            assert.equal(await visitor.buttons(), expected);
        }
    },

    async 'two thumbs play on a phone, either way up, and a finger paints'() {
        for (const [width, height] of [[360, 640], [844, 390]]) {
            await visitor.open(`${page}#lab`, width, height, true);
            assert.equal(await visitor.run(() => document.documentElement.scrollWidth), width);
            const right = await visitor.place('#cross', 0.9);
            const jump = await visitor.place('[data-key=KeyZ]');
            assert.equal(await visitor.run(() => scrollY), 0);
            await visitor.touch('touchStart', [right, jump]);
            assert.equal(await visitor.buttons(), BUTTON.right | BUTTON.jump);
            await visitor.touch('touchMove', [await visitor.place('#cross', 0.1, 0.1),
                                              await visitor.place('[data-key=KeyX]')]);
            assert.equal(await visitor.buttons(), BUTTON.left | BUTTON.up | BUTTON.run);
            await visitor.touch('touchEnd', []);
            assert.equal(await visitor.buttons(), 0);

            await visitor.touch('touchStart', [await cell(3, 1)]);
            await visitor.touch('touchMove', [await cell(6, 1)]);
            await visitor.touch('touchEnd', []);
            await visitor.frames(3);
            assert.equal((await rows())[1], '...####');
        }
    },

    async 'a jump sounds, unless sound is off'() {
        await visitor.open(`${page}#lab`);
        await visitor.run(() => {
            const {start} = OscillatorNode.prototype;
            OscillatorNode.prototype.start = function() {
                document.title += ` ${this.type} ${this.frequency.value}`;
                start.call(this);
            };
            document.title = 'heard';
        });
        for (const control of ['#restart', '#sound']) {
            await visitor.click(control);
            await visitor.frames(30);
            await visitor.hashes('.*5 J*5');
            assert.equal(await visitor.run(() => document.title), 'heard square 660');
        }
    },

    async 'a slider changes the arc before it is let go'() {
        // It rises 4 + 3.75 + ... + 0.25 pixels, and with twice the gravity 4 + 3.5 + ... + 0.5.
        await visitor.open(labWith(`feel: plain\n${'.\n'.repeat(9)}P\n${'#'.repeat(30)}\n`));
        assert.match(await visitor.text('#jump'), /^34 px high/);
        const picture = () => visitor.run(() => element('#screen', HTMLCanvasElement).toDataURL());
        const before = await picture();
        await visitor.mouse('mousePressed', await visitor.place('#gravity [type=range]'));
        await visitor.frames(3);
        assert.match(await visitor.text('#source'), /^gravity: 0\.(5|496|504)$/m);
        assert.match(await visitor.text('#jump'), /^18 px high/);
        assert.notEqual(await picture(), before);
    },

    async 'sliders go to both their ends, and each has its help'() {
        await visitor.open(`${page}#lab`);
        const faults = await visitor.run(async () => {
            const program = await started;
            return elements('#presets button').flatMap((preset, turn) => {
                preset.click();
                const sliders = /** @type {HTMLInputElement[]} */ (elements('.row [type=range]'));
                // Each preset tries a third of them.
                return sliders.filter((_, i) => i % 3 === turn % 3).filter(slider =>
                    ['0', slider.max].some(end => {
                        slider.value = end;
                        slider.dispatchEvent(new Event('input'));
                        program.call('web_step', 16 | 2);
                        program.call('web_draw');
                        return slider.value !== end || document.body.matches('.broken');
                    })).map(slider => `${preset.textContent} ${slider.getAttribute('aria-label')}`);
            });
        });
        assert.deepEqual(faults, []);
        assert.deepEqual(await visitor.run(
            () => elements('.row').filter(row => !element('small', HTMLElement, row).textContent)
                .map(row => row.id)), []);
    },

    async 'what is copied plays the same on the PC, as C, and from its address'() {
        await visitor.open(`${page}#lab`);
        await visitor.click('#presets :nth-child(6)');
        await visitor.type('#gravity [type=number]', '0.2');
        await visitor.type('#air_jumps [type=number]', '1');
        await visitor.type('#dash_speed [type=number]', '1000');
        await visitor.click('#auto_jump [type=checkbox]');
        await visitor.click('#brushes [title="one way"]');
        await visitor.drag(await cell(4, 18), await cell(8, 18));
        await visitor.drag(await cell(9, 21), await cell(10, 21), 'right');
        await visitor.click('#brushes [title=start]');
        await visitor.drag(await cell(1, 15));

        const text = await visitor.copy('#copy-text');
        assert.match(text, /\nfeel: climber\ngravity: 0.199\nair_jumps: 1\ndash_speed: 127\n/);
        const picture = await rows();
        assert.match(picture[15], /^\.P\./);
        assert.match(picture[18], /^\.{4}={5}\./);
        assert.match(picture[21], /^#{9}\.\.#/);
        await assertPlaysAsOnPc(text);

        run('cc', '-Werror', `-I${root}/include`, '-o', `${folder}/feel`, save('feel.c', `
            #include <platcore/platcore.h>
            #include <stdio.h>
            int main(void)
            {
                plat_body hero;
                plat_control control;
                plat_body_init(&hero, &(plat_rect){0, 0, 8, 8});
                ${await visitor.copy('#copy-c')}
                for (int i = 0; i < PLAT_FEEL_FIELD_COUNT; i++)
                    printf("%d\\n", plat_feel_get(control.feel, &plat_feel_fields[i]));
            }`), archive);
        /** @type {Description} */
        const level = await visitor.run(
            async () => JSON.parse((await started).read('lab_describe')));
        assert.deepEqual(numbersFrom(`${folder}/feel`), level.fields.map(field => field.value));

        await visitor.until(() => location.hash.includes('.P.'));
        const address = await visitor.copy('#copy-link');
        await visitor.open(address);
        assert.equal(await visitor.text('#source'), text);
        await assertPlaysAsOnPc(text);
    },

    async 'a level of your own keeps its comments, and undo goes back edit by edit'() {
        const own = ['\uFEFF; Mine: é', 'Tile: 16 16', ' GRAVITY : 0.3 ; light',
                     'cell: s solid bounce 6', `cell: é mask ${'0FF0'.repeat(16)}`,
                     'platform: 40 40 32 8 0 0.5 40', 'platform: 90 20 16 8 0 0 0 oneway',
                     'path: loop eased circle 8 0 360 60 0', 'edges: wrap wrap open solid',
                     '.', '.', '.', 'P....../#é', '####ss####', ''].join('\r\n');
        await visitor.open(labWith(own));
        const clean = own.replace(/[\r\uFEFF]/g, '');
        await assertPlaysAsOnPc(own);
        await visitor.type('#gravity [type=number]', '0.5');
        const tuned = clean.replace(' GRAVITY : 0.3', 'gravity: 0.5');
        assert.equal(await visitor.text('#source'), tuned);
        await visitor.click('#brushes [title=s]');
        await visitor.click('#screen');
        const painted = await visitor.text('#source');
        assert.notEqual(painted, tuned);
        await assertPlaysAsOnPc(painted);
        await visitor.click('#reset');
        for (const expected of [painted, tuned, clean]) {
            await visitor.click('#undo');
            assert.equal(await visitor.text('#source'), expected);
        }
    },

    async 'Solve finds the route that platmap does, and the hero plays it'() {
        await visitor.open(`${page}#lab`);
        const level = save('level.txt', await visitor.text('#source'));
        await visitor.click('#solve');
        await visitor.until(() => element('#keys', HTMLElement).textContent);
        const keys = await visitor.text('#keys');
        assert.equal(keys.trim(), JSON.parse(run(platmap, 'solve', level, '--json').stdout).keys);
        await visitor.until(() => /^Reached/.test(element('#message', HTMLElement).innerText));
        assert.equal(await visitor.text('#message'),
                     run(platplay, level, '--keys', keys, '--screenshot', `${folder}/end.png`)
                         .stderr.trim());
    },

    async 'the page goes on while Solve searches, and says when there is no route'() {
        // Nothing walls this exit off, so only trying every jump along the floor can rule it out.
        const walled = 'edges: solid solid solid solid\n';
        await visitor.open(labWith(`${walled}E\n${'.\n'.repeat(20)}P${'.'.repeat(2000)}\n`));
        await visitor.click('#solve');
        await visitor.key('keyDown', 'KeyZ');
        assert.equal(await visitor.buttons(), BUTTON.jump);
        assert.equal(await visitor.text('#solve'), 'Stop');
        await visitor.click('#solve');
        assert.equal(await visitor.text('#message'), 'Stopped.');

        await visitor.open(labWith(`${walled}feel: calc\nP#E\n`));
        await visitor.click('#solve');
        await visitor.until(() => element('#solve', HTMLElement).textContent === 'Solve');
        assert.equal(await visitor.text('#message'), 'There is no route.');
    },

    async 'bad text in the address gives a message, and stays text'() {
        const markup = '</textarea><img src=x onerror=alert(1)>';
        for (const [address, text, message] of /** @type {[string, string, RegExp][]} */ ([
            ['', `gravity: ${markup}\n#`, /^level.txt:1: gravity takes a decimal .*<img src=x/],
            ['', 'P\n#?', /^level.txt:2: unknown cell .* in column 2/],
            ['', 'P\0\n#', /^level.txt:1: unknown cell/],
            [`${page}#lab=%E0%A4%`, '\uFFFD%', /^level.txt:1: unknown cell/],
            ['', 'body: 32000 32000\nP\n#', /^The lab takes up to \d+ cells/],
            ['', '.'.repeat(100001), /^The lab takes up to 100000 characters/],
        ])) {
            await visitor.open(address || labWith(text));
            assert.match(await visitor.text('#message'), message);
            assert.equal(await visitor.text('#source'), text);
            assert.equal(await visitor.run(() => document.images.length), 0);
        }
        await visitor.type('#source', 'P\n#\n');
        assert.equal(await visitor.text('#message'), '');
        await assertPlaysAsOnPc('P\n#\n');
    },
};

async function main() {
    for (const [name, check] of Object.entries(checks)) {
        if (word && !name.includes(word))
            continue;
        try {
            await check();
            assert.deepEqual(visitor.errors.splice(0), []);
            console.log(`ok: ${name}`);
        } catch (error) {
            console.log(`FAILED: ${name}`, error, ...visitor.errors.splice(0));
            process.exitCode = 1;
        }
    }
    await visitor.close();
    fs.rmSync(folder, {recursive: true, maxRetries: 10});
}

main();
