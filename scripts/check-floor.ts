/** Holds the site to the oldest browsers in `browserslist`: the source's web APIs, and the built scripts. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { tooNewApis } from './site/too-new-apis';

/** The PDF reader says for itself when a browser is too old. */
const PDF_READER = /^(pdf|openjpeg)/;
/** Libraries that test for these before they use them. */
const GUARDED = ['SymbolAsyncDispose', 'Uint8ArrayFromHex'];

/** es-check lets these pass, as they are no newer than the syntax that Safari 15 otherwise knows. */
const TOO_NEW = { lookbehind: /\(\?<[=!]/, 'a static block': /\bstatic\s*\{/ };

const assets = 'dist/assets';
const scripts = readdirSync(assets)
  .filter((name) => name.endsWith('.js') && !PDF_READER.test(name))
  .map((name) => `${assets}/${name}`);

const faults = [
  ...tooNewApis(),
  ...scripts.flatMap((path) => {
    const code = readFileSync(path, 'utf8');
    return Object.entries(TOO_NEW).flatMap(([name, pattern]) =>
      pattern.test(code) ? `${path}: ${name}` : [],
    );
  }),
];
if (faults.length > 0) {
  console.error(faults.join('\n'));
  process.exitCode = 1;
}

const flags = ['--module', '--checkFeatures', '--ignore', GUARDED.join()];
execFileSync(
  process.execPath,
  ['node_modules/.bin/es-check', 'checkBrowser', ...scripts, ...flags],
  { stdio: 'inherit' },
);
