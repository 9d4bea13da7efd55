import { createServer, type ResolvedConfig } from 'vite';
import type * as Prerender from '../../src/app/prerender.tsx';
import { LANGUAGES, type Language } from '../../src/shared/i18n/languages.ts';
import { ALIAS } from './alias.ts';
import { messages } from './messages-plugin.ts';

interface Prerendered extends Prerender.SiteTexts {
  language: Language;
  /** What goes in the root of each page that is prerendered. */
  pages: Record<Prerender.PrerenderedPage, string>;
}

/** In each language, English first. */
export async function prerenderAll({ base, css, mode }: ResolvedConfig): Promise<Prerendered[]> {
  const vite = await createServer({
    configFile: false,
    resolve: { alias: ALIAS },
    plugins: [messages()],
    base,
    mode,
    css: { modules: css.modules },
    oxc: { jsx: { development: false } },
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    logLevel: 'warn',
  });
  try {
    const { prerender, siteTexts } = (await vite.ssrLoadModule(
      '/src/app/prerender',
    )) as typeof Prerender;
    const all: Prerendered[] = [];
    for (const language of LANGUAGES) {
      const index = await prerender('index', language);
      const words = await prerender('words', language);
      all.push({ language, pages: { index, words }, ...(await siteTexts(language)) });
    }
    return all;
  } finally {
    await vite.close();
  }
}
