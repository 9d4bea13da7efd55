import type { SiteTexts } from '../../src/app/prerender.tsx';
import { LANGUAGE_FACTS, type Language } from '../../src/shared/i18n/languages.ts';

const WALL = '#191340';

/** The web app's manifest. Each language's has the same start, so they are all one app. */
export function manifestIn(language: Language, texts: SiteTexts, base: string): string {
  return JSON.stringify({
    lang: language,
    dir: LANGUAGE_FACTS[language].dir,
    name: texts.name,
    short_name: texts.name,
    description: texts.description,
    start_url: base,
    scope: base,
    display: 'standalone',
    categories: ['education', 'games'],
    theme_color: WALL,
    background_color: WALL,
    icons: [
      { src: 'icons/192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icons/512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  });
}
