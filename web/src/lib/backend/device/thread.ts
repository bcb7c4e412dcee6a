import { wrap, type Remote } from 'comlink';
import { BackendError } from '../types';

const NOT_LOADED = new BackendError({
  code: 'unreachable',
  message: 'Part of the game did not load. Check your connection and try again.',
});

/** Wi-Fi can be up and lead nowhere. This is time for the largest module on a poor signal. */
const LOAD_MS = 45_000;

export interface Running<T> {
  remote: Remote<T>;
  /** Rejects if the worker stops working. */
  failed: Promise<never>;
}

/** A worker and its WebAssembly, started when first needed and again after any fault. */
export class Thread<T extends { load(url: string): Promise<void> }> {
  #running: Promise<Running<T>> | undefined;
  #fail = (): void => {};

  constructor(
    readonly spawn: () => Worker,
    readonly module: string,
  ) {}

  async start(): Promise<Running<T>> {
    return (this.#running ??= this.#start(this.spawn()));
  }

  /** `work` rejects only for a fault: a refusal comes as its value. */
  async use<R>(work: (remote: Remote<T>) => R): Promise<Awaited<R>> {
    const { remote, failed } = await this.start();
    const fail = this.#fail;
    return Promise.race([work(remote), failed]).catch(() => (fail(), failed));
  }

  async #start(worker: Worker): Promise<Running<T>> {
    const failed = new Promise<never>((_, reject) => {
      const fail = (): void => {
        worker.terminate();
        if (this.#fail === fail) this.#running = undefined;
        reject(NOT_LOADED);
      };
      worker.onerror = this.#fail = fail;
    });
    const loader = wrap<{ load(url: string): Promise<void> }>(worker);
    const fail = this.#fail;
    const limit = setTimeout(fail, LOAD_MS);
    const loaded = loader.load(this.module).catch(() => (fail(), failed));
    await Promise.race([loaded, failed]).finally(() => clearTimeout(limit));
    return { remote: loader as Remote<T>, failed };
  }
}
