import type { I18n } from '@lingui/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { useDeferredValue, useEffect, useLayoutEffect, type ReactElement } from 'react';
import { Route, Router, Switch, useLocation } from 'wouter';
import { useShallow } from 'zustand/shallow';
import { useHandedOverClass } from '@/games/classmates/profiles/handover';
import { WordsScreen } from '@/games/words/run/words-screen';
import { config } from '@/shared/browser/config';
import { queryClient } from '@/shared/browser/query-client';
import { guardSecondPresses } from '@/shared/play/second-press';
import { lazyPart } from '@/shared/screen/lazy';
import { useSettings } from '@/shared/settings/settings';
import styles from './app.module.css';
import { CrashGuard } from './crash-guard';
import { Footer } from './footer/footer';
import { listenForGestures } from './gestures';
import { LanguageProvider } from './language-provider';
import { lazyScreen } from './lazy-screen';

// Words comes with the app, so that the first word waits for one script. It does not wait for the
// table of the other screens, which names every file of theirs.
const HomePage = lazyScreen(() => import('./home-page'), 'HomePage');
const OtherScreens = lazyScreen(() => import('./other-screens'), 'OtherScreens');

const PlainType = lazyPart(async () => (await import('@/shared/settings/plain-type')).PlainType, {
  optional: true,
  prefetch: false,
});

function colourBrowserBar(): void {
  const wall = getComputedStyle(document.documentElement).getPropertyValue('--wall');
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', wall.trim());
}

export function App({ i18n }: { i18n: I18n }): ReactElement {
  const look = useSettings(useShallow(({ theme, motion }) => ({ theme, motion })));
  useLayoutEffect(() => void Object.assign(document.documentElement.dataset, look), [look]);
  useEffect(colourBrowserBar, [look.theme]);
  const plainType = useSettings((settings) => settings.plainType);
  useEffect(listenForGestures, []);
  useEffect(guardSecondPresses, []);

  return (
    <QueryClientProvider client={queryClient}>
      <LanguageProvider first={i18n}>
        <Router base={config.base.slice(0, -1)}>
          <Page />
        </Router>
        {plainType && <PlainType />}
      </LanguageProvider>
    </QueryClientProvider>
  );
}

/**
 * No Suspense boundary is above a screen. React therefore keeps what is on show, the last screen or
 * the prerendered page, until the next one has its code and its records.
 */
function Page(): ReactElement {
  const [location] = useLocation();
  const handedOver = useHandedOverClass();
  // Deferred, so that the present screen still answers meanwhile.
  const path = useDeferredValue(handedOver ? `/classmates/${handedOver}/profile` : location);
  return (
    <div className={styles.page}>
      {/* The key gives each route a fresh screen, and leaves a crash behind. */}
      <CrashGuard key={path}>
        <Switch location={path}>
          <Route path="/words">
            <WordsScreen />
          </Route>
          <Route path="/">
            <HomePage />
          </Route>
          <Route>
            <OtherScreens path={path} />
          </Route>
        </Switch>
        {!handedOver && <Footer delayLinks={path === '/words'} />}
      </CrashGuard>
    </div>
  );
}
