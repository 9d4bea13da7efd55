import type { I18n } from '@lingui/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { Suspense, useDeferredValue, useEffect, useLayoutEffect, type ReactElement } from 'react';
import { Router, useLocation } from 'wouter';
import { useShallow } from 'zustand/shallow';
import { useHandedOverClass } from '@/games/classmates/profiles/handover';
import { config } from '@/shared/browser/config';
import { queryClient } from '@/shared/browser/query-client';
import { guardSecondPresses } from '@/shared/play/second-press';
import { lazyComponent } from '@/shared/screen/lazy';
import { useSettings } from '@/shared/settings/settings';
import styles from './app.module.css';
import { CrashGuard } from './crash-guard';
import { Footer } from './footer/footer';
import { listenForGestures } from './gestures';
import { LanguageProvider } from './language-provider';
import { Loading } from './loading';
import { Routes } from './router';

const PlainType = lazyComponent(() =>
  import('@/shared/settings/plain-type').then(
    ({ PlainType }) => PlainType,
    () => () => null,
  ),
);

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
        <Suspense>{plainType && <PlainType />}</Suspense>
      </LanguageProvider>
    </QueryClientProvider>
  );
}

function Page(): ReactElement {
  const [location] = useLocation();
  const handedOver = useHandedOverClass();
  // Deferred, so that the present screen stays up while the next one's code is fetched.
  const path = useDeferredValue(handedOver ? `/classmates/${handedOver}/profile` : location);
  return (
    <div className={styles.page}>
      <Suspense fallback={<Loading />}>
        {/* The key gives each route a fresh screen, and leaves a crash behind. */}
        <CrashGuard key={path}>
          <Routes path={path} />
          {!handedOver && <Footer patient={path === '/words'} />}
        </CrashGuard>
      </Suspense>
    </div>
  );
}
