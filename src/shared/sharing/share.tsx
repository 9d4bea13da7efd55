import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Field } from '@/shared/forms/field';
import { withoutIsolates } from '@/shared/i18n/direction';
import { Button, ButtonLink } from '@/shared/ui/button';
import { scrollToOnMount } from '@/shared/ui/focus';
import { Aside, Message, Row } from '@/shared/ui/layout';
import { isOnlyThisDevice } from './address';
import { CopyButton } from './copy-button';
import { worksOnlyInSchool } from './only-in-school';
import { MAX_QR_LENGTH, QrCode } from './qr-code';
import styles from './share.module.css';

/** The system's share sheet, where there is one. */
export function ShareButton({ text, url }: { text: string; url?: string }): ReactElement | null {
  const { t } = useLingui();
  if (!('share' in navigator)) return null;
  // Closing the sheet rejects too, and the other ways to share are still on screen.
  const share = (): void => void navigator.share({ text, url }).catch(() => undefined);
  return (
    <Button icon="share" onClick={share}>
      {t`Share`}
    </Button>
  );
}

interface LocalhostWarningProps {
  link: string;
  /** The link is meant for use at home, so the school's own network is not far enough. */
  goesHome?: boolean;
}

export function LocalhostWarning({ link, goesHome }: LocalhostWarningProps): ReactElement | null {
  const { t } = useLingui();
  if (isOnlyThisDevice(link)) {
    return (
      <Message tone="warning">
        <p>
          {goesHome
            ? t`This link works only in school, and as it points at localhost, only on this computer.`
            : t`This address points at localhost, which no other device can open.`}{' '}
          {t`Publish the game, or start it with`}{' '}
          <code className={styles.flag} dir="ltr">
            --host
          </code>
          .
        </p>
      </Message>
    );
  }
  return goesHome && worksOnlyInSchool(link) ? (
    <Message tone="warning">{t`This link works only in school: its address cannot be reached from home.`}</Message>
  ) : null;
}

export interface ShareLinkProps extends LocalhostWarningProps {
  label: string;
  /** The words that go with the link. */
  message: string;
  qrOpen?: boolean;
  /** More ways to pass it on. */
  children?: ReactNode;
}

export function ShareLink({
  label,
  link,
  message,
  goesHome,
  qrOpen = false,
  children,
}: ShareLinkProps): ReactElement {
  const { t } = useLingui();
  const [showsQr, showQr] = useState(qrOpen);
  const mail = `mailto:?subject=${encodeURIComponent(withoutIsolates(message))}&body=${encodeURIComponent(link)}`;
  return (
    <>
      <Field
        readOnly
        dir="ltr"
        label={label}
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <LocalhostWarning link={link} goesHome={goesHome} />
      <Row>
        <ShareButton text={message} url={link} />
        <ButtonLink icon="mail" to={mail}>
          {t`E-mail`}
        </ButtonLink>
        <Button icon="grid" aria-expanded={showsQr} onClick={() => showQr(!showsQr)}>
          {t`QR code`}
        </Button>
        {children}
        <CopyButton label={t`Copy link`} text={link} />
      </Row>
      {showsQr &&
        (link.length <= MAX_QR_LENGTH ? (
          <QrCode text={link} label={t`QR code`} ref={qrOpen ? undefined : scrollToOnMount} />
        ) : (
          <Aside>{t`This is too long for a QR code that a phone can read. Send the link or the file instead.`}</Aside>
        ))}
    </>
  );
}
