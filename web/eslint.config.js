import js from '@eslint/js';
import { readdirSync } from 'node:fs';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

// The page must run on Safari 15.0, and over plain HTTP. The `lib` in tsconfig.json keeps out most
// newer JavaScript. These are what the DOM's and Node's types let through.
const TOO_NEW = 'Safari 15.0 lacks this.';
const NEEDS_HTTPS = 'Plain HTTP lacks this.';
const NEW_GLOBALS = [
  'structuredClone',
  'BroadcastChannel',
  'requestIdleCallback',
  'OffscreenCanvas',
].map((name) => ({ name, message: TOO_NEW }));
const OLD_PHONES = {
  'no-restricted-globals': ['error', ...NEW_GLOBALS],
  'no-restricted-properties': [
    'error',
    { object: 'AbortSignal', message: TOO_NEW },
    { object: 'URL', property: 'canParse', message: TOO_NEW },
    { object: '$state', property: 'snapshot', message: 'It can call structuredClone.' },
    { property: 'randomUUID', message: NEEDS_HTTPS },
    { property: 'subtle', message: NEEDS_HTTPS },
  ],
  'no-restricted-syntax': [
    'error',
    ...[
      'CallExpression[callee.property.name=/^(at|requestSubmit|showPicker|checkVisibility)$/]',
      'Literal[regex.pattern=/\\(\\?<[=!]/]',
      'SvelteElement[name.name="dialog"]',
      'SvelteAttribute[key.name="popover"]',
    ].map((selector) => ({ selector, message: TOO_NEW })),
    {
      selector: 'SvelteAttribute[key.name="href"][value.0.value=/^\\u002f/]',
      message: 'Start it with {ROOT}, so that it works on the static site too.',
    },
  ],
};

const NETWORK = ['fetch', 'WebSocket', 'XMLHttpRequest', 'EventSource'].map((name) => ({
  name,
  message: 'Reach the game through lib/backend.',
}));

// Both lists run from the bottom up: a folder imports only from those before it, so no two folders
// can form a cycle. Screens import nothing from one another.
const LAYERS = ['lib', 'components', 'features', 'screens'];
const FEATURES = [
  'fair-dice',
  'joining',
  'real-dice',
  'record',
  'players',
  'own-game',
  'rules',
  'prizes',
  'room',
  'play',
  'final',
  'hosting',
  'print',
  'fundraiser',
];

const SRC = `${import.meta.dirname}/src`;

/** Lets each thing in `folder` import only itself and those of its siblings that `allowed` names. */
function zones(folder, names, allowed, message) {
  return names.map((name) => ({
    target: `${folder}/${name}`,
    from: folder,
    except: [name, ...allowed(name)],
    message,
  }));
}
const before = (order) => (name) => order.slice(0, Math.max(0, order.indexOf(name)));
const ZONES = [
  ...zones(
    SRC,
    LAYERS,
    (name) => ['styles', ...before(LAYERS)(name)],
    `Imports run one way: ${LAYERS.join(' < ')}.`,
  ),
  ...zones(
    `${SRC}/features`,
    readdirSync(`${SRC}/features`),
    before(FEATURES),
    'A feature imports only those before it in FEATURES, in eslint.config.js.',
  ),
  ...zones(
    `${SRC}/screens`,
    readdirSync(`${SRC}/screens`),
    () => [],
    'Move what two screens share into features/.',
  ),
];

export default defineConfig(
  { ignores: ['dist', 'test-results', 'playwright-report', 'src/lib/*protocol.ts'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    rules: {
      // TypeScript already knows which names exist.
      'no-undef': 'off',
      eqeqeq: 'error',
      // The content security policy forbids style attributes in markup.
      'svelte/prefer-style-directive': 'error',
    },
  },
  {
    files: ['src/**'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts'] })],
      'import-x/extensions': ['.ts', '.svelte'],
      'import-x/parsers': {
        '@typescript-eslint/parser': ['.ts'],
        [`${import.meta.dirname}/svelte-scripts.cjs`]: ['.svelte'],
      },
    },
    rules: {
      ...OLD_PHONES,
      'import-x/no-restricted-paths': ['error', { zones: ZONES }],
      // A lazy import() is left out: it cannot upset the order in which files load.
      'import-x/no-cycle': [
        'error',
        { ignoreExternal: true, allowUnsafeDynamicCyclicDependency: true },
      ],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/lib/backend/**'],
    rules: { 'no-restricted-globals': ['error', ...NEW_GLOBALS, ...NETWORK] },
  },
);
