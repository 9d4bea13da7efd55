import { readFileSync } from 'node:fs';
import { minifySync, type Plugin, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { LANGUAGES, manifestOf, type Language } from '../../src/shared/i18n/languages.ts';
import { backgroundSync } from './background-sync.ts';
import { versionOf } from './version.ts';

/** What the names of a script's fonts have in them. Latin is everyone's. */
const FONT_NAMES: Partial<Record<string, string>> = { Arab: '-arabic-', Cyrl: '-cyrillic-' };

type Built = Rolldown.OutputBundle[string];

/** Whether a file is that language's messages, screens, word lists or fonts. */
function isFor(language: Language, file: Built): boolean {
  if (file.type === 'chunk')
    return file.moduleIds.some((id) => id.endsWith(`/locales/${language}.po`));
  const { fileName } = file;
  const fontName = FONT_NAMES[new Intl.Locale(language).maximize().script ?? ''];
  return (
    fileName.startsWith(`word-lists/${language}/`) ||
    fileName.endsWith(`.${language}.html`) ||
    fileName === manifestOf(language) ||
    (fontName !== undefined && fileName.endsWith('.woff2') && fileName.includes(fontName))
  );
}

/** What reads zips, Office files, web pages and QR codes, which a child's device never needs. */
const READERS = /\/node_modules\/(@zip\.js|read-excel-file|htmlparser2|qr-scanner)\//;

type Extra = [name: string, has: (file: Built) => boolean];

const EXTRAS: Extra[] = [
  ...LANGUAGES.map((code): Extra => [code, (file) => isFor(code, file)]),
  ['readers', (file) => file.type === 'chunk' && file.moduleIds.some((id) => READERS.test(id))],
];

/** Adds `keep-extras.js` to the worker's `imports`, and the files that it keeps to `ignored`. */
function extraCaches(imports: string[], ignored: string[]): Plugin {
  return {
    name: 'extra-caches',
    apply: 'build',
    enforce: 'post',
    generateBundle(_, bundle) {
      const extras = EXTRAS.map(([name, has]) => {
        const own = Object.values(bundle).filter(has);
        const files = own.map(({ fileName }) => fileName).sort();
        const contents = own.map((file) => ('source' in file ? file.source : file.code));
        ignored.push(...files);
        return [name, { files, version: versionOf([files, contents.map(String).sort()]) }] as const;
      });
      const script = readFileSync('scripts/site/keep-extras.js', 'utf8');
      const build = JSON.stringify(Object.fromEntries(extras));
      // In a function, or its short names would overwrite Workbox's.
      const source = minifySync('.js', `((BUILD)=>{${script}})(${build})`).code;
      const fileName = `assets/keep-extras-${versionOf(source)}.js`;
      this.emitFile({ type: 'asset', fileName, source });
      imports.push(fileName);
      ignored.push(fileName);
    },
  };
}

/** A service worker that keeps the site. The extras, the PDF reader and rare letters wait until used. */
export function offline(base: string): Plugin[] {
  const importScripts: string[] = [];
  const globIgnores = [
    'assets/{pdf,openjpeg}*',
    'assets/*-{latin-ext,vietnamese}-*',
    // These are of use only online.
    'assets/{allowed-words,online-word}*',
    // Every page holds these styles itself.
    'assets/index-*.css',
  ];
  const worker = VitePWA({
    injectRegister: false,
    manifest: false,
    workbox: {
      globPatterns: ['{index,404}.html', '**/*.{js,css,json,svg,woff2}'],
      globIgnores,
      importScripts,
      runtimeCaching: [
        backgroundSync,
        // The reader is kept once it has been used. These are apart from its three scripts, which they would otherwise push out.
        {
          urlPattern: /\/assets\/pdf-cmaps/,
          handler: 'CacheFirst',
          options: { cacheName: 'pdf-cmaps', expiration: { maxEntries: 30 } },
        },
        {
          urlPattern: /\/assets\/(pdf|openjpeg)/,
          handler: 'CacheFirst',
          options: { cacheName: 'pdf-reader', expiration: { maxEntries: 3 } },
        },
        // A letter that no language of ours has, such as Ł, is drawn in the device's font until then.
        {
          urlPattern: /-(latin-ext|vietnamese)-.*\.woff2$/,
          handler: 'CacheFirst',
          options: { cacheName: 'rare-letters', expiration: { maxEntries: 10 } },
        },
      ],
      navigateFallback: `${base}404.html`,
      navigateFallbackDenylist: [/^\/(api|socket\.io)\//, /\.\w+$/],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
  return [extraCaches(importScripts, globIgnores), ...worker];
}
