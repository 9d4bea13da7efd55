import { readFileSync } from 'node:fs';
import { minifySync, type Plugin, type Rolldown } from 'vite';
import { WORD_LANGUAGES } from '../../src/engine/languages.ts';
import { LANGUAGES } from '../../src/shared/i18n/languages.ts';
import { FIXED_ROUTES } from './fixed-routes.ts';
import { contentSecurityPolicy, type Env } from './policy.ts';
import { prerenderedPages } from './prerender.ts';
import { tooOldScript } from './too-old.ts';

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
      const { pages, tooOld } = await prerenderedPages(config);
      const browserCheck = tooOldScript(tooOld);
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
              `${pages.get(route) ?? ''}</div><script>${script}</script><script>${browserCheck}</script>`,
          );
        // The home screen is whole without its scripts, so they come after its font.
        if (route === 'index')
          source = source.replaceAll(' crossorigin ', '$&fetchpriority="low" ');
        this.emitFile({ type: 'asset', fileName: `${route}.html`, source });
      };

      addPage('404');
      for (const [screen, routes] of Object.entries(FIXED_ROUTES)) {
        for (const route of routes) addPage(route, screen);
      }
    },
  };
}
