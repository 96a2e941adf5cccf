// As much more of Node.js as these tests use, for their type check.
declare module 'assert' {
    export const strict: {
        ok(value: unknown, message?: string): void;
        equal<T>(actual: T, expected: T, message?: string): void;
        notEqual<T>(actual: T, expected: T): void;
        deepEqual<T>(actual: T, expected: T): void;
        match(actual: string, expected: RegExp): void;
    };
}
declare module 'child_process' {
    interface Pipe {
        write(text: string): void;
        setEncoding(name: 'utf8'): Pipe;
        on(event: 'data', listener: (text: string) => void): void;
    }
    export function spawn(program: string, args: string[], options: {stdio: string[]}):
        {stdio: Pipe[]; on(event: 'exit', listener: () => void): void};
    export function spawnSync(program: string, args: string[], options: {encoding: 'utf8'}):
        {status: number | null; stdout: string; stderr: string};
}
declare module 'fs' {
    export function mkdtempSync(prefix: string): string;
    export function rmSync(path: string, options: {recursive: true; maxRetries: number}): void;
    export function writeFileSync(path: string, text: string, encoding?: 'base64'): void;
}
declare module 'os' {
    export function tmpdir(): string;
    export function userInfo(): {uid: number};
}
declare module 'url' {
    export function pathToFileURL(path: string): URL;
}
