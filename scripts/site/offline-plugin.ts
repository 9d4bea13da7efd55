import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { backgroundSync } from './background-sync.ts';

const WALL = '#191340';

/** The manifest, and a service worker that keeps all but the PDF reader and WordsAPI's list. */
export function offline(base: string): Plugin[] {
  return VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Neon Recess',
      short_name: 'Neon Recess',
      description: 'Three classroom games. No sign-up.',
      categories: ['education', 'games'],
      theme_color: WALL,
      background_color: WALL,
      icons: [
        { src: 'icons/192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icons/512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      globPatterns: ['{index,words,404}.html', '**/*.{js,css,json,svg,woff2}'],
      globIgnores: ['assets/{pdf,openjpeg,allowed-words}*'],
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
      ],
      navigateFallback: `${base}404.html`,
      navigateFallbackDenylist: [/^\/(api|socket\.io)\//, /\.\w+$/],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}
