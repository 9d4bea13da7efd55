import { useLingui } from '@lingui/react/macro';
import { useEffect, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { IDLE_AFTER_MS, lazyPart } from '@/shared/screen/lazy';
import { useOfflineReady } from '@/shared/screen/update';
import styles from './footer.module.css';

const OutsideLinks = lazyPart(async () => (await import('./outside-links')).OutsideLinks, {
  optional: true,
});

/** With `delayLinks`, the links to other sites wait until the page is idle. */
export function Footer({ delayLinks }: { delayLinks: boolean }): ReactElement {
  const { t } = useLingui();
  const [showsLinks, setShowsLinks] = useState(!delayLinks);
  useEffect(() => {
    const timer = setTimeout(setShowsLinks, IDLE_AFTER_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return (
    <footer className={styles.footer}>
      <nav aria-label={t`About this site`}>
        <Link href="/data">{t`Your data`}</Link>
        <Link href="/credits">{t`Credits`}</Link>
        <Link href="/privacy">{t`Privacy`}</Link>
      </nav>
      {showsLinks && <OutsideLinks />}
      <p role="status">{useOfflineReady() && t`Ready to play offline.`}</p>
    </footer>
  );
}
