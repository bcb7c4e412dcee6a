import { svelte } from '@sveltejs/vite-plugin-svelte';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';

/** Names the build in the page. The page holds the hashed names of all that it loads. */
function nameBuild(): Plugin {
  return {
    name: 'name-build',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html) =>
        html.replace('BUNCO_BUILD', createHash('sha256').update(html).digest('hex').slice(0, 12)),
    },
  };
}

/** Writes `.gz` and `.br` beside each file that they make smaller, for the server to embed. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    writeBundle({ dir = 'dist' }, bundle): void {
      for (const name of Object.keys(bundle).filter((name) => !name.endsWith('.woff2'))) {
        const file = join(dir, name);
        const plain = readFileSync(file);
        const forms = { gz: gzipSync(plain, { level: 9 }), br: brotliCompressSync(plain) };
        for (const [extension, packed] of Object.entries(forms)) {
          if (packed.length < plain.length) writeFileSync(`${file}.${extension}`, packed);
        }
      }
    },
  };
}

export default defineConfig({
  plugins: [svelte(), nameBuild(), precompress()],
  build: {
    target: ['safari15', 'chrome100', 'firefox100'],
    // The content security policy allows no inlined fonts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  server: {
    // The Host header is kept, so that the server sees the same origin as the page.
    proxy: {
      '/api': { target: process.env.BUNCO_DEV_SERVER ?? 'http://127.0.0.1:8216', ws: true },
    },
  },
});
