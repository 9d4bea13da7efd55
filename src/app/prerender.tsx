import { QueryClientProvider } from '@tanstack/react-query';
import { renderToStaticMarkup } from 'react-dom/server';
import { Router } from 'wouter';
import type { Language } from '../engine/languages';
import { HomeScreen } from '../features/home/home-screen';
import { WordsScreen } from '../games/words/run/words-screen';
import { config } from '../shared/browser/config';
import { queryClient } from '../shared/browser/query-client';
import { TranslationContext } from '../shared/i18n/translation';
import styles from './app.module.css';
import { Footer } from './footer';
import { loadTranslation } from './load-translation';

const SCREENS = { index: HomeScreen, words: WordsScreen };

export type PrerenderedPage = keyof typeof SCREENS;

/**
 * A screen as a newcomer sees it, as HTML made at build time. Its links work at once, Play is
 * remembered, and what else needs a script is inert until the app takes its place.
 */
export async function prerender(page: PrerenderedPage, language: Language): Promise<string> {
  const Screen = SCREENS[page];

  const html = renderToStaticMarkup(
    <QueryClientProvider client={queryClient}>
      <TranslationContext value={await loadTranslation(language)}>
        <Router base={config.base.slice(0, -1)} ssrPath={config.base}>
          <div className={styles.prerendered}>
            <Screen />
            {page === 'index' && <Footer patient />}
          </div>
        </Router>
      </TranslationContext>
    </QueryClientProvider>,
  );
  queryClient.clear();
  return html.replace(/<button(?![^>]*data-early)/g, '$& inert');
}
