import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { canSendEmail, config } from '@/shared/browser/config';
import { lazyPart } from '@/shared/screen/lazy';
import { worksOnlyInSchool } from '@/shared/sharing/only-in-school';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { Button, IconLink } from '@/shared/ui/button';
import { ownLinks, shareLinks } from './social-links';

const ContactDialog = lazyPart(
  async () => (await import('@/features/contact/contact-dialog')).ContactDialog,
  { prefetch: false },
);

/** Sharing, the owner's pages and Contact us, each only where something can come of it. */
export function OutsideLinks(): ReactElement {
  const { t } = useLingui();
  const [writing, setWriting] = useState(false);
  const address = useSiteAddress();
  const shares = worksOnlyInSchool(address)
    ? []
    : shareLinks(address, t`Three classroom games. No sign-up.`);
  return (
    <>
      <div>
        {shares.map(({ site, icon, url }) => (
          <IconLink key={url} icon={icon} to={url} label={t`Share on ${site} (new tab)`} />
        ))}
        {ownLinks(config.socialLinks).map(({ site, icon, url }) => (
          <IconLink key={url} icon={icon} to={url} label={t`Find us on ${site} (new tab)`} />
        ))}
      </div>
      {(canSendEmail || config.contactEmail) && (
        <Button icon="mail" aria-haspopup="dialog" onClick={() => setWriting(true)}>
          {t`Contact us`}
        </Button>
      )}
      {writing && <ContactDialog onClose={() => setWriting(false)} />}
    </>
  );
}
