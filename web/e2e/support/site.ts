import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { BINARY } from './server';

const FOLDER = '/someone/bunco/';
const PACKET_BYTES = 16_000;

/** WebAssembly is left out, as some hosts leave it out. */
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** What `bunco site` writes, in a sub-folder of a plain file host on a free loopback port. */
export class Site {
  url = '';
  readonly folder = mkdtempSync(join(tmpdir(), 'bunco-site-'));
  /** One slow line that all requests share. Chromium's own throttling leaves workers out. */
  network?: { bitsPerSecond: number; latencyMs: number };
  #lineFreeAt = 0;
  readonly #packed = new Map<string, Buffer>();

  readonly #host = createServer(async (request, response) => {
    const path = new URL(request.url ?? '', this.url).pathname.replace(/\/$/, '/index.html');
    try {
      if (!path.startsWith(FOLDER)) throw new Error('Outside the folder');
      const read = (): Buffer =>
        gzipSync(readFileSync(join(this.folder, path.slice(FOLDER.length))));
      // Names in assets/ hold a hash of the content.
      const body = (path.includes('/assets/') && this.#packed.get(path)) || read();
      this.#packed.set(path, body);
      response.writeHead(200, {
        'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
        'content-encoding': 'gzip',
        'content-length': body.length,
        'cache-control': 'max-age=600',
      });
      await this.#send(body, response);
    } catch {
      response.writeHead(404).end();
    }
  });

  async #send(body: Buffer, response: ServerResponse): Promise<void> {
    if (!this.network) return void response.end(body);
    const { bitsPerSecond, latencyMs } = this.network;
    await setTimeout(latencyMs);
    for (let from = 0; from < body.length; from += PACKET_BYTES) {
      const packet = body.subarray(from, from + PACKET_BYTES);
      const busyMs = (packet.length * 8000) / bitsPerSecond;
      this.#lineFreeAt = Math.max(this.#lineFreeAt, performance.now()) + busyMs;
      await setTimeout(this.#lineFreeAt - performance.now());
      response.write(packet);
    }
    response.end();
  }

  async start(): Promise<void> {
    execFileSync(BINARY, ['site', this.folder]);
    await once(this.#host.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.#host.address() as AddressInfo).port}${FOLDER}`;
  }

  dispose(): void {
    this.#host.close().closeAllConnections();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
