import { expose } from 'comlink';
import { loadModule, wrap, type Answer, type Call } from './module';

/** Above every file's own limit, which the module states. More is not worth reading. */
const READ_BYTES = 16 << 20;

let call: Call;

async function ask(name: string, asked: object, file?: Blob): Promise<unknown> {
  return call(name, asked, file && new Uint8Array(await file.slice(0, READ_BYTES).arrayBuffer()));
}

/** Runs a module that stores nothing. */
const worker = {
  async load(url: string): Promise<void> {
    call = await loadModule(url);
  },
  ask: (name: string, asked: object, file?: Blob): Promise<Answer<unknown>> =>
    wrap(ask(name, asked, file)),
};

export type FiguresWorker = typeof worker;

expose(worker);
