import { createServer, type ResolvedConfig } from 'vite';
import type * as Prerender from '../../src/app/prerender.tsx';
import { LANGUAGES } from '../../src/shared/i18n/languages.ts';
import { ALIAS } from './alias.ts';
import { messages } from './messages-plugin.ts';

const PAGES = ['index', 'words'] as const;

interface Prerendered {
  /** What goes in each page's root: English, and a template for each other language. */
  pages: Map<string, string>;
  /** In every language, since such a browser cannot be asked for its own. */
  tooOld: string;
}

export async function prerenderedPages({ base, css, mode }: ResolvedConfig): Promise<Prerendered> {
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
    const { prerender, tooOldText } = (await vite.ssrLoadModule(
      '/src/app/prerender',
    )) as typeof Prerender;
    const pages = new Map<string, string>();
    for (const page of PAGES) {
      let html = await prerender(page, 'en');
      for (const language of LANGUAGES.filter((code) => code !== 'en')) {
        html += `<template lang="${language}">${await prerender(page, language)}</template>`;
      }
      pages.set(page, html);
    }
    const tooOld = await Promise.all(
      LANGUAGES.map(async (code) => `<h1 lang=${code}>${await tooOldText(code)}</h1>`),
    );
    return { pages, tooOld: tooOld.join('') };
  } finally {
    await vite.close();
  }
}
