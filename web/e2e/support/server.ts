import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

const ROOT = resolve(import.meta.dirname, '../../..');

/** The binary that `cargo build` or `cargo test` last made. */
export const BINARY =
  process.env.BUNCO_TEST_BINARY ??
  resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', 'debug', 'bunco');

const PATH = `${resolve(ROOT, 'web/e2e/support/programs')}:${process.env.PATH}`;

/** The real program, on a free loopback port with a database of its own. */
export class Server {
  url = '';
  readonly #folder = mkdtempSync(join(tmpdir(), 'bunco-test-'));
  readonly database = join(this.#folder, 'bunco.db');
  #process: ChildProcess | undefined;

  constructor(
    readonly timeScale: number,
    readonly flags: string[] = [],
  ) {}

  /** After `kill`, this starts it again on the same port and database. */
  async start(): Promise<void> {
    const listen = this.url ? new URL(this.url).host : '127.0.0.1:0';
    const args = ['serve', '--listen', listen, '--database', this.database, ...this.flags];
    const child = spawn(BINARY, args, {
      env: { ...process.env, BUNCO_TIME_SCALE: String(this.timeScale), PATH },
    });
    this.#process = child;
    let complaints = '';
    child.stderr.on('data', (text: Buffer) => (complaints += text.toString()));
    this.url = await new Promise((started, failed) => {
      createInterface(child.stdout).on('line', (line) => {
        const address = /http:\/\/[\w.]+:\d+/.exec(line);
        if (address) started(address[0]);
      });
      child.on('error', (error) => failed(new Error(`Run cargo build first: ${error.message}`)));
      child.on('close', () => failed(new Error(`The server stopped: ${complaints}`)));
    });
  }

  /** Ends it with no warning, as a power cut would. */
  async kill(): Promise<void> {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
    this.#process = undefined;
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
