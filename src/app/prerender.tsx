import { msg } from '@lingui/core/macro';
import { I18nProvider } from '@lingui/react';
import { QueryClientProvider } from '@tanstack/react-query';
import { renderToStaticMarkup } from 'react-dom/server';
import { Router } from 'wouter';
import { WordsScreen } from '@/games/words/run/words-screen';
import { config } from '@/shared/browser/config';
import { queryClient } from '@/shared/browser/query-client';
import { LANGUAGE_FACTS, type Language } from '@/shared/i18n/languages';
import styles from './app.module.css';
import { Footer } from './footer/footer';
import { HomePage } from './home-page';
import { loadLanguage } from './load-language';

const SCREENS = { index: HomePage, words: WordsScreen };

export type PrerenderedPage = keyof typeof SCREENS;

/**
 * A screen as a newcomer sees it, as HTML made at build time. Its links work at once, Play is
 * remembered, and what else needs a script is inert until the app takes its place.
 */
export async function prerender(page: PrerenderedPage, language: Language): Promise<string> {
  const Screen = SCREENS[page];

  const html = renderToStaticMarkup(
    <QueryClientProvider client={queryClient}>
      <I18nProvider i18n={await loadLanguage(language)}>
        <Router base={config.base.slice(0, -1)} ssrPath={config.base}>
          <div className={styles.prerendered} dir={LANGUAGE_FACTS[language].dir}>
            <Screen />
            {page === 'index' && <Footer delayLinks />}
          </div>
        </Router>
      </I18nProvider>
    </QueryClientProvider>,
  );
  queryClient.clear();
  return html.replace(/<button(?![^>]*data-early)/g, '$& inert');
}

export interface SiteTexts {
  name: string;
  description: string;
  /** Said in place of all else, in a browser that cannot run the site. */
  tooOld: string;
}

export async function siteTexts(language: Language): Promise<SiteTexts> {
  const i18n = await loadLanguage(language);
  return {
    name: i18n._(msg`Neon Recess`),
    description: i18n._(msg`Three classroom games. No sign-up.`),
    tooOld: i18n._(
      msg`This browser is too old for Neon Recess. Use Safari 15.4, Chrome 100, Firefox 102 or later.`,
    ),
  };
}
