import type { Problem } from '../../protocol';
import { BackendError } from '../types';

/** An error loses its class between a worker and the page, so a refusal crosses as a value. */
export type Answer<T> = { Ok: T } | { Err: Problem };

export function unwrap<T>(answer: Answer<T>): T {
  if ('Err' in answer) throw new BackendError(answer.Err);
  return answer.Ok;
}

export async function wrap<T>(work: Promise<T>): Promise<Answer<T>> {
  try {
    return { Ok: await work };
  } catch (error) {
    if (error instanceof BackendError) return { Err: error.problem };
    throw error;
  }
}

/** One of the calls in the crate `bunco-device`. A refusal throws a `BackendError`. */
export type Call = <T>(name: string, asked: object, attached?: string | Uint8Array) => T;

interface Exports {
  memory: WebAssembly.Memory;
  reserve(bytes: number): number;
  call(): number;
  answer(): number;
}

async function compile(url: string, cache?: RequestCache): Promise<WebAssembly.Module> {
  // Streaming would need the right media type, which not every file host sends.
  return WebAssembly.compile(await (await fetch(url, { cache })).arrayBuffer());
}

/** Functions that a module may call. They are given a way to read its text. */
type Provide = (text: (start: number, length: number) => string) => WebAssembly.Imports;

export async function loadModule(url: string, provide?: Provide): Promise<Call> {
  const decoder = new TextDecoder();
  const text = (start: number, length: number): string =>
    decoder.decode(new Uint8Array(memory.buffer, start, length));
  // The cache may hold something else under this name, such as a Wi-Fi's sign-in page.
  const module = await compile(url).catch(() => compile(url, 'reload'));
  const imports: WebAssembly.Imports = provide?.(text) ?? {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    // Some libraries import a clock and random numbers, for parts that we do not use.
    (imports[from] ??= {})[name] ??= (): never => {
      throw new Error(`${name} is not provided`);
    };
  }
  const instance = await WebAssembly.instantiate(module, imports);
  const { memory, reserve, call, answer } = instance.exports as unknown as Exports;
  const encoder = new TextEncoder();
  return <T>(name: string, asked: object, attached: string | Uint8Array = ''): T => {
    const line = encoder.encode(`${JSON.stringify({ [name]: asked })}\n`);
    const rest = typeof attached === 'string' ? encoder.encode(attached) : attached;
    const start = reserve(line.length + rest.length);
    new Uint8Array(memory.buffer, start).set(line);
    new Uint8Array(memory.buffer, start + line.length).set(rest);
    const length = call();
    return unwrap(JSON.parse(text(answer(), length)) as Answer<T>);
  };
}
