import { readFileSync } from 'node:fs';
import { minifySync, type Plugin, type Rolldown } from 'vite';
import { WORD_LANGUAGES } from '../../src/engine/languages.ts';
import { LANGUAGES, manifestOf } from '../../src/shared/i18n/languages.ts';
import { FIXED_ROUTES } from './fixed-routes.ts';
import { manifestIn } from './manifest.ts';
import { contentSecurityPolicy, type Env } from './policy.ts';
import { prerenderAll } from './prerender.ts';
import { TOO_OLD_PAGE, tooOldPage, tooOldScript } from './too-old.ts';
import { versionOf } from './version.ts';

type Chunk = Rolldown.OutputChunk;

const STYLESHEET = /<link rel="stylesheet"[^>]*>/;

function chunkWith(chunks: Chunk[], ending: string): Chunk {
  const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(ending)));
  if (!chunk) throw new Error(`No chunk holds ${ending}`);
  return chunk;
}

/** These chunks and all that they import, each after its own imports. */
function withImports(chunks: Chunk[], wanted: Chunk[], found = new Set<Chunk>()): Set<Chunk> {
  for (const chunk of wanted.filter((one) => !found.has(one))) {
    const imported = chunk.imports.flatMap((name) => chunks.filter((one) => one.fileName === name));
    withImports(chunks, imported, found).add(chunk);
  }
  return found;
}

/**
 * Makes the build fit for a host that only serves files, and quick on a slow network: each fixed
 * route gets a page that holds the styles and names everything else that its screen needs.
 */
export function staticPages(): Plugin {
  return {
    name: 'static-pages',
    apply: 'build',
    enforce: 'post',
    async generateBundle(_, bundle) {
      const config = this.environment.getTopLevelConfig();
      const { base } = config;
      const env: Env = config.env;
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');

      function textOf(name: string): string {
        const file = bundle[name];
        if (file?.type !== 'asset') throw new Error(`The build has no ${name}`);

        return String(file.source);
      }
      const shell = textOf('index.html');
      delete bundle['index.html'];
      const addFile = (fileName: string, source: string): string =>
        this.emitFile({ type: 'asset', fileName, source });

      // English is in the pages. Any other language is a file, which takes its place there.
      const prerendered = await prerenderAll(config);
      const english = new Map(Object.entries(prerendered[0]?.pages ?? {}));
      const version = versionOf(prerendered);
      for (const { language, pages, ...texts } of prerendered) {
        addFile(manifestOf(language), manifestIn(language, texts, base));
        for (const [route, html] of language === 'en' ? [] : Object.entries(pages))
          addFile(`assets/${route}-${version}.${language}.html`, html);
      }
      addFile(TOO_OLD_PAGE, tooOldPage(prerendered));
      const browserCheck = tooOldScript(base);
      const headStart = readFileSync('scripts/site/head-start.js', 'utf8');
      const site = (env.VITE_PUBLIC_URL || base).replace(/\/*$/, '/');
      const messages = Object.fromEntries(
        LANGUAGES.map((code) => [
          code,
          code === 'en' ? '' : base + chunkWith(chunks, `/locales/${code}.po`).fileName,
        ]),
      );

      const addPage = (route: string, screen?: string): void => {
        const wanted = chunks.filter(({ isEntry }) => isEntry);
        if (route !== 'words') wanted.push(chunkWith(chunks, '/app/routes.ts'));
        if (screen)
          wanted.push(
            chunkWith(chunks, `/${screen}.tsx`),
            ...chunks.filter(({ name }) => name === screen),
          );
        const needed = [...withImports(chunks, wanted)];
        const sheets = needed.flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])]);
        const style = sheets.map(textOf).join('');
        const build = {
          messages,
          screen: english.has(route) && `${base}assets/${route}-${version}`,
          wordLanguages: WORD_LANGUAGES,
          lists: route === 'words' && `${base}word-lists/`,
        };
        const script = minifySync(
          '.js',
          `{const BUILD=${JSON.stringify(build)};${headStart}}`,
        ).code;
        const policy = contentSecurityPolicy(env, [script, browserCheck], style);
        const head = [
          `<meta property="og:image" content="${site}preview.jpg">`,
          `<link rel="manifest" href="${base}${manifestOf('en')}">`,
          ...needed
            .map(({ fileName }) => fileName)
            .filter((file) => !shell.includes(file))
            .map((file) => `<link rel="modulepreload" crossorigin href="${base}${file}">`),
          `<style>${style}</style>`,
          // A disabled link is not fetched, and tells Vite's loader that the sheet is here.
          ...sheets.map((file) => `<link rel="stylesheet" disabled href="${base}${file}">`),
        ];
        let source = shell
          .replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${policy}">$&`)
          .replace(STYLESHEET, () => head.join(''))
          .replace(
            '</div>',
            () =>
              `${english.get(route) ?? ''}</div><script>${script}</script><script>${browserCheck}</script>`,
          );
        // The home screen is whole without its scripts, so they come after its font.
        if (route === 'index')
          source = source.replaceAll(' crossorigin ', '$&fetchpriority="low" ');
        addFile(`${route}.html`, source);
      };

      addPage('404');
      for (const [screen, routes] of Object.entries(FIXED_ROUTES)) {
        for (const route of routes) addPage(route, screen);
      }
    },
  };
}
