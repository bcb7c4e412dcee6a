import { svelte } from '@sveltejs/vite-plugin-svelte';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import subsetFont from 'subset-font';
import { defineConfig, transformWithEsbuild, type Plugin, type Rollup } from 'vite';

const FONT_CACHE = 'node_modules/.cache/fonts';
/** All that the page asks of its fonts. */
const FONT_OPTIONS = {
  keepFeatures: ['kern', 'liga', 'rvrn'],
  noHinting: true,
  dropTables: ['STAT'],
};

/** Every character of a CSS `unicode-range`. */
function characters(ranges: string): string {
  return Array.from(ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g), ([, first = '', last = first]) => {
    const [from, to] = [parseInt(first, 16), parseInt(last, 16)];
    return String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, i) => from + i));
  }).join('');
}

/** Cuts each font in `fonts.css` down to the `unicode-range` that follows it. */
function cutFonts(): Plugin {
  return {
    name: 'cut-fonts',
    enforce: 'pre',
    async transform(css, id) {
      if (!id.endsWith('/fonts.css')) return;
      const faces = css.matchAll(/url\('(.+?)'\);\s*unicode-range:([^;]+)/g);
      for (const [face, source = '', ranges = ''] of faces) {
        const font = readFileSync(join('node_modules', source));
        const cut = createHash('sha256')
          .update(font)
          .update(JSON.stringify([ranges, FONT_OPTIONS]));
        const folder = `${FONT_CACHE}/${cut.digest('hex')}`;
        const file = `${folder}/${basename(source)}`;
        if (!existsSync(file)) {
          mkdirSync(folder, { recursive: true });
          writeFileSync(file, await subsetFont(font, characters(ranges), FONT_OPTIONS as object));
        }
        css = css.replace(face, face.replace(source, `/${file}`));
      }
      return css;
    },
  };
}

/** Cargo's build puts the WebAssembly in `wasm`. A build of the page alone takes cargo's latest. */
function wasmFolder(): string | undefined {
  const builds = '../target/debug/build';
  const made = existsSync(builds) ? readdirSync(builds) : [];
  return ['wasm', ...made.map((name) => join(builds, name, 'out/web/wasm'))]
    .filter((folder) => existsSync(folder))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0];
}

const WASM = wasmFolder();

/** `import url from 'wasm:game'` gives a module's address, which is empty in a build without them. */
function wasmModules(): Plugin {
  return {
    name: 'wasm-modules',
    resolveId(id) {
      if (!id.startsWith('wasm:')) return;
      return WASM ? `${resolve(WASM, id.slice('wasm:'.length))}.wasm?url` : '\0no-wasm';
    },
    load: (id) => (id === '\0no-wasm' ? "export default ''" : undefined),
  };
}

/** A file host sends no such header. WebAssembly runs only in workers, which this does not bind. */
const SITE_POLICY =
  "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'";

/** The service worker, which lists the build's files and so changes with them. */
async function offlineWorker(build: string, bundled: string[]): Promise<string> {
  const isGame = (name: string): number => Number(/\/game-.*\.wasm$/.test(name));
  const files = bundled.filter((name) => name.startsWith('assets/'));
  files.sort((a, b) => isGame(b) - isGame(a));
  const source = 'src/offline-worker.ts';
  const { code } = await transformWithEsbuild(readFileSync(source, 'utf8'), source, {
    format: 'iife',
    target: 'safari15',
    minify: true,
    define: { BUILD: JSON.stringify(build), FILES: JSON.stringify(files) },
  });
  return code;
}

/**
 * Names the build in the page, which holds the hashed names of all that it loads. Then writes it
 * twice: for a server, which answers with it at any path, and for a folder of a file host.
 */
function writePages(): Plugin {
  return {
    name: 'write-pages',
    apply: 'build',
    generateBundle: {
      order: 'post',
      async handler(_, bundle): Promise<void> {
        const page = bundle['index.html'];
        if (page?.type !== 'asset') return;
        const build = createHash('sha256').update(page.source).digest('hex').slice(0, 12);
        const html = String(page.source).replace('BUNCO_BUILD', build);
        const tags = `<meta name="bunco-home" content="device" /><meta http-equiv="Content-Security-Policy" content="${SITE_POLICY}" />`;
        // The site has no guests, so every visit is better off asking for the home page at once.
        const [script, styles] = ['js', 'css'].map((kind) =>
          Object.keys(bundle).find(
            (name) => name.startsWith('assets/home-') && name.endsWith(kind),
          ),
        );
        const home = `<script type="module" crossorigin src="./${script}"></script><link rel="stylesheet" href="./${styles}" />`;
        const source = html
          .replace('<title>', `${tags}<title>`)
          .replace('</head>', `${home}</head>`);
        this.emitFile({ type: 'asset', fileName: 'site.html', source });
        page.source = html.replaceAll('="./', '="/');
        const worker = await offlineWorker(build, Object.keys(bundle));
        this.emitFile({ type: 'asset', fileName: 'offline-worker.js', source: worker });
      },
    },
  };
}

/** Puts `lib/lazy.ts` in place of the helper that Vite wraps around each `import()`. */
function retryImports(): Plugin {
  return {
    name: 'retry-imports',
    apply: 'build',
    enforce: 'pre',
    load: (id) =>
      id === '\0vite/preload-helper.js'
        ? `import { loadLazily } from '/src/lib/lazy.ts';
           export const __vitePreload = (...asked) => loadLazily(...asked);`
        : null,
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
        // The best quality would take ten seconds over the WebAssembly.
        const params = { [constants.BROTLI_PARAM_QUALITY]: name.endsWith('.wasm') ? 6 : 11 };
        const forms = {
          gz: gzipSync(plain, { level: 9 }),
          br: brotliCompressSync(plain, { params }),
        };
        for (const [extension, packed] of Object.entries(forms)) {
          if (packed.length < plain.length) writeFileSync(`${file}.${extension}`, packed);
        }
      }
    },
  };
}

/** Sent apart, these files' headers would take a first visit over budget. */
const CHUNKS = {
  // The home page, and what her own games share with it. A guest needs none of it.
  home: [
    '/home/Home.svelte',
    '/joining/JoinByCode.svelte',
    '/features/own-game/',
    '/players/drawings.ts',
    '/players/Face.svelte',
    '/players/people.svelte.ts',
    '/features/record/',
    '/lib/clubs.ts',
  ],
  // These go with the first script, since nearly every visit needs them.
  index: [
    '/components/Celebration.svelte',
    '/components/Choice.svelte',
    '/components/Confetti.svelte',
    '/components/Countdown.svelte',
    '/components/Dialog.svelte',
    '/components/FuzzyDie.svelte',
    '/components/Icon.svelte',
    '/components/Meter.svelte',
    '/components/Switch.svelte',
    '/components/WholeWords.svelte',
    '/lib/awake.ts',
    '/lib/own-name.ts',
    '/lib/travelers.ts',
    '/lib/words.ts',
    '/play/narration.ts',
    '/play/ScoreCard.svelte',
    // Left alone, each of these would be a tiny file.
    '/svelte/src/internal/client/dom/hydration.js',
    '/svelte-head.js',
    '/bindings/this.js',
  ],
  'party-parts': [
    '/components/Clock.svelte',
    '/components/Confirm.svelte',
    '/components/Field.svelte',
    '/fair-dice/Commitment.svelte',
    '/lib/places.ts',
    '/play/NextRound.svelte',
    '/play/PickTarget.svelte',
    '/play/Seats.svelte',
    '/real-dice/Name.svelte',
    '/room/Cheers.svelte',
    '/room/ReactionIcon.svelte',
    '/rules/Summary.svelte',
  ],
};

/** Whether the page loads a module from the start. */
function isLoadedFirst(id: string, info: Rollup.GetModuleInfo, seen = new Set<string>()): boolean {
  const module = seen.has(id) ? null : info(id);
  seen.add(id);
  return Boolean(module?.isEntry || module?.importers.some((it) => isLoadedFirst(it, info, seen)));
}

const chunkOf: Rollup.GetManualChunk = (id, { getModuleInfo }) => {
  const named = Object.entries(CHUNKS).find(([, parts]) => parts.some((it) => id.includes(it)));
  return named?.[0] ?? (isLoadedFirst(id, getModuleInfo) ? 'index' : undefined);
};

export default defineConfig({
  base: './',
  define: { HAS_WASM: Boolean(WASM) },
  plugins: [cutFonts(), svelte(), wasmModules(), retryImports(), writePages(), precompress()],
  css: {
    postcss: {
      plugins: [
        {
          // Long names rely on `overflow-wrap: anywhere`. Before 15.4, Safari has only its old name.
          postcssPlugin: 'wrap-anywhere',
          Declaration: {
            'overflow-wrap'(wrap): void {
              const value = wrap.value === 'anywhere' ? 'break-word' : 'normal';
              wrap.cloneBefore({ prop: 'word-break', value });
            },
          },
        },
      ],
    },
  },
  build: {
    target: ['safari15', 'chrome100', 'firefox100'],
    // A few kilobytes less than the default, which a first visit's budget needs.
    minify: 'terser',
    terserOptions: { ecma: 2020, compress: { passes: 2 } },
    // The content security policy allows no inlined fonts.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // Vite names no files for an import that needs only one, and `lib/lazy.ts` must know them all.
      resolveDependencies: (file, needs) => [...new Set([file, ...needs])],
    },
    reportCompressedSize: false,
    rollupOptions: {
      output: {
        // The first script lists every other file, and hashes do not compress.
        chunkFileNames: 'assets/[name]-[hash:7].js',
        assetFileNames: 'assets/[name]-[hash:6][extname]',
        onlyExplicitManualChunks: true,
        manualChunks: chunkOf,
      },
    },
  },
  server: {
    // The Host header is kept, so that the server sees the same origin as the page.
    proxy: {
      '/api': { target: process.env.BUNCO_DEV_SERVER ?? 'http://127.0.0.1:8216', ws: true },
    },
  },
});
