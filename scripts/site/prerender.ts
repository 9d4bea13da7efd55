import { createServer, type ResolvedConfig } from 'vite';
import type * as Prerender from '../../src/app/prerender.tsx';
import { LANGUAGES } from '../../src/engine/settings.ts';

/** What goes in the home page's root: English, and a template for each other language. */
export async function prerenderedHome({ base, css, mode }: ResolvedConfig): Promise<string> {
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
    const { prerenderHome } = (await vite.ssrLoadModule('/src/app/prerender')) as typeof Prerender;
    const [english, ...others] = LANGUAGES;
    let html = await prerenderHome(english);
    for (const language of others) {
      html += `<template lang="${language}">${await prerenderHome(language)}</template>`;
    }
    return html;
  } finally {
    await vite.close();
  }
}
