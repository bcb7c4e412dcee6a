// ESLint's search for import cycles does not look inside <script>, so this hands it only the scripts.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- the plugin requires this file
const { parser } = require('typescript-eslint');

exports.parseForESLint = (component, options) => {
  const scripts = [...component.matchAll(/^<script.*?>(.*?)^<\/script>/gms)];
  const code = scripts.map(([, script]) => script).join('');
  return parser.parseForESLint(code, { ...options, filePath: 'scripts.ts' });
};
