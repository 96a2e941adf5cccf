// Drives one tab of a headless Chromium by its DevTools protocol, over a pair of pipes.
const {spawn} = require('child_process');
const {userInfo} = require('os');

class Chromium {
    /** @param {string} program @param {string} profile An empty folder. */
    constructor(program, profile) {
        const flags = ['--headless', '--disable-gpu', '--disable-quic', '--no-first-run',
                       '--disable-background-networking', '--disable-component-update',
                       '--disable-sync', '--remote-debugging-pipe', `--user-data-dir=${profile}`];
        if (userInfo().uid === 0)
            flags.push('--no-sandbox'); // It will not start as root otherwise.
        const stdio = ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'];
        this.process = spawn(program, flags, {stdio});
        /** @type {Map<number, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
        this.waiting = new Map();
        /** @type {string[]} What the page has thrown and not caught. */
        this.errors = [];
        this.sent = 0;
        /** @type {string | undefined} */
        this.session = undefined;

        let unread = '';
        this.process.stdio[4].setEncoding('utf8').on('data', text => {
            const messages = (unread + text).split('\0');
            unread = messages.pop() || '';
            messages.forEach(message => this.receive(JSON.parse(message)));
        });
        /** @type {Promise<void>} */
        this.closed = new Promise(resolve => this.process.on('exit', () => {
            this.waiting.forEach(({reject}) => reject(new Error('Chromium has exited')));
            resolve();
        }));
    }

    /** @param {{id: number, result: any, error?: Error, method?: string, params: any}} message */
    receive({id, result, error, method, params}) {
        const caller = this.waiting.get(id);
        this.waiting.delete(id);
        if (method === 'Runtime.exceptionThrown')
            this.errors.push(params.exceptionDetails.exception.description);
        else if (caller && error)
            caller.reject(new Error(error.message));
        else if (caller)
            caller.resolve(result);
    }

    /** @param {string} method @returns {Promise<any>} */
    send(method, params = {}) {
        const id = ++this.sent;
        const message = {id, method, params, sessionId: this.session};
        this.process.stdio[3].write(`${JSON.stringify(message)}\0`);
        return new Promise((resolve, reject) => this.waiting.set(id, {resolve, reject}));
    }

    /** Closes the tab that is open, and opens an empty one. */
    async newTab(width = 1366, height = 800, isPhone = false) {
        this.session = undefined;
        const {targetId} = await this.send('Target.createTarget', {url: 'about:blank'});
        if (this.tab)
            await this.send('Target.closeTarget', {targetId: this.tab});
        this.tab = targetId;
        await this.send('Browser.grantPermissions',
                        {permissions: ['clipboardReadWrite', 'clipboardSanitizedWrite']});
        const {sessionId} = await this.send('Target.attachToTarget', {targetId, flatten: true});
        this.session = sessionId;
        await this.send('Runtime.enable');
        await this.send('Page.enable');
        await this.send('Emulation.setFocusEmulationEnabled', {enabled: true});
        await this.send('Emulation.setTouchEmulationEnabled',
                        {enabled: isPhone, maxTouchPoints: 5});
        await this.send('Emulation.setDeviceMetricsOverride',
                        {width, height, mobile: isPhone, deviceScaleFactor: isPhone ? 2 : 1});
    }

    /**
     * Runs a function in the page. It is sent as text, so it sees only its arguments.
     * @template {any[]} A, R
     * @param {(...values: A) => R} action @param {A} values @returns {Promise<Awaited<R>>}
     */
    async run(action, ...values) {
        const {result, exceptionDetails} = await this.send('Runtime.evaluate', {
            expression: `(${action})(...${JSON.stringify(values)})`,
            awaitPromise: true,
            returnByValue: true,
        });
        if (exceptionDetails)
            throw new Error(exceptionDetails.exception.description);
        return result.value;
    }

    /**
     * Waits for a function in the page to return true.
     * @param {() => unknown} isDone
     */
    async until(isDone) {
        for (const deadline = Date.now() + 60000; !await this.run(isDone);) {
            if (Date.now() > deadline)
                throw new Error(`timed out: ${isDone}`);
            await new Promise(resolve => setTimeout(resolve, 20));
        }
    }

    async close() {
        this.session = undefined;
        this.send('Browser.close').catch(() => {}); // It may exit before it answers.
        await this.closed;
    }
}

module.exports = {Chromium};
