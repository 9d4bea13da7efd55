import { createServer, type ResolvedConfig } from 'vite';
import type * as Prerender from '../../src/app/prerender.tsx';
import { LANGUAGES } from '../../src/engine/languages.ts';

const PAGES = ['index', 'words'] as const;

/** What goes in each page's root: English, and a template for each other language. */
export async function prerenderedPages({
  base,
  css,
  mode,
}: ResolvedConfig): Promise<Map<string, string>> {
  const vite = await createServer({
    configFile: false,
    base,
    mode,
    css: { modules: css.modules },
    oxc: { jsx: { development: false } },
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    logLevel: 'warn',
  });
  try {
    const { prerender } = (await vite.ssrLoadModule('/src/app/prerender')) as typeof Prerender;
    const pages = new Map<string, string>();
    for (const page of PAGES) {
      let html = await prerender(page, 'en');
      for (const language of LANGUAGES.filter((code) => code !== 'en')) {
        html += `<template lang="${language}">${await prerender(page, language)}</template>`;
      }
      pages.set(page, html);
    }
    return pages;
  } finally {
    await vite.close();
  }
}
