import type { HtmlTagDescriptor, Plugin } from 'vite';
import { CLASS_MODES } from '../../src/engine/settings.ts';
import { WAKE_UP_LEVEL_IDS } from '../../src/engine/wake-up-levels.ts';

/** Every route that is the same for everyone. A static host answers the rest with `404.html`. */
export const FIXED_ROUTES = [
  'words',
  'daily',
  'challenge',
  'teams',
  'packs',
  'packs/new',
  'notebook',
  'statistics',
  'rooms',
  'classmates',
  'classmates/new',
  'classmates/demo',
  ...CLASS_MODES.map((mode) => `classmates/demo/${mode}`),
  'wake-up',
  ...WAKE_UP_LEVEL_IDS.map((id) => `wake-up/${id}`),
  'leaderboard',
  'data',
  'credits',
  'privacy',
];

type Env = Partial<Record<string, string>>;

/** Only this site, and the services that it was built to use. */
export function contentSecurityPolicy(env: Env): string {
  const services = [
    env.VITE_WORDSAPI_KEY && 'https://wordsapiv1.p.rapidapi.com',
    env.VITE_EMAILJS_PUBLIC_KEY && 'https://api.emailjs.com',
  ];
  return [
    "default-src 'self'",
    ["connect-src 'self'", ...services].filter(Boolean).join(' '),
    "img-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Makes the build fit for a host that only serves files. */
export function staticPages(): Plugin {
  let tags: HtmlTagDescriptor[] = [];
  return {
    name: 'static-pages',
    apply: 'build',
    enforce: 'post',
    configResolved(config) {
      const env: Env = config.env;
      const site = (env.VITE_PUBLIC_URL || config.base).replace(/\/*$/, '/');
      tags = [
        {
          tag: 'meta',
          attrs: { 'http-equiv': 'Content-Security-Policy', content: contentSecurityPolicy(env) },
        },
        {
          tag: 'meta',
          attrs: { property: 'og:image', content: `${site}preview.png` },
          injectTo: 'head',
        },
      ];
    },
    transformIndexHtml: () => tags,
    generateBundle(_, bundle) {
      const index = bundle['index.html'];
      if (index?.type !== 'asset') return;
      for (const route of [...FIXED_ROUTES, '404']) {
        this.emitFile({ type: 'asset', fileName: `${route}.html`, source: index.source });
      }
    },
  };
}
