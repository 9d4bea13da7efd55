import { lazy, Suspense, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { config } from '../shared/browser/config';
import { useMessages } from '../shared/i18n/translation';
import { useOfflineReady } from '../shared/screen/update';
import { useSiteAddress } from '../shared/sharing/server-info';
import { Button, IconLink } from '../shared/ui/button';
import styles from './footer.module.css';
import { ownLinks, shareLinks } from './social-links';

const ContactDialog = lazy(async () => ({
  default: (await import('../features/contact/contact-dialog')).ContactDialog,
}));

export function Footer(): ReactElement {
  const t = useMessages();
  const [writing, setWriting] = useState(false);
  return (
    <footer className={styles.footer}>
      <nav aria-label={t.site.about}>
        <Link href="/data">{t.site.links.data}</Link>
        <Link href="/credits">{t.site.links.credits}</Link>
        <Link href="/privacy">{t.site.links.privacy}</Link>
      </nav>
      <div>
        {shareLinks(useSiteAddress(), t.site.tagline).map(({ site, icon, url }) => (
          <IconLink key={url} icon={icon} to={url} label={t.site.shareOn(site)} />
        ))}
        {ownLinks(config.socialLinks).map(({ site, icon, url }) => (
          <IconLink key={url} icon={icon} to={url} label={t.site.findUsOn(site)} />
        ))}
      </div>
      <Button icon="mail" aria-haspopup="dialog" onClick={() => setWriting(true)}>
        {t.site.links.contact}
      </Button>
      <p role="status">{useOfflineReady() && t.site.offlineReady}</p>
      <Suspense>{writing && <ContactDialog onClose={() => setWriting(false)} />}</Suspense>
    </footer>
  );
}
