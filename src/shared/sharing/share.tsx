import { useState, type ReactElement, type ReactNode } from 'react';
import { Field } from '../forms/field';
import { Button, ButtonLink } from '../ui/button';
import { scrollToOnMount } from '../ui/focus';
import { Aside, Message, Row } from '../ui/layout';
import { isOnlyThisDevice } from './address';
import { CopyButton } from './copy-button';
import { useMessages } from './messages';
import { worksOnlyInSchool } from './only-in-school';
import { MAX_QR_LENGTH, QrCode } from './qr-code';
import styles from './share.module.css';

/** The system's share sheet, where there is one. */
export function ShareButton({ text, url }: { text: string; url?: string }): ReactElement | null {
  const t = useMessages().sharing;
  if (!('share' in navigator)) return null;
  // Closing the sheet rejects too, and the other ways to share are still on screen.
  const share = (): void => void navigator.share({ text, url }).catch(() => undefined);
  return (
    <Button icon="share" onClick={share}>
      {t.share}
    </Button>
  );
}

interface LocalhostWarningProps {
  link: string;
  /** The link is meant for use at home, so the school's own network is not far enough. */
  goesHome?: boolean;
}

export function LocalhostWarning({ link, goesHome }: LocalhostWarningProps): ReactElement | null {
  const t = useMessages().sharing;
  if (isOnlyThisDevice(link)) {
    return (
      <Message tone="warning">
        <p>
          {goesHome ? t.onlyHere : t.localhost} {t.startWith}{' '}
          <code className={styles.flag}>--host</code>.
        </p>
      </Message>
    );
  }
  return goesHome && worksOnlyInSchool(link) ? (
    <Message tone="warning">{t.onlyInSchool}</Message>
  ) : null;
}

interface ShareLinkProps extends LocalhostWarningProps {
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
  const t = useMessages().sharing;
  const [showsQr, showQr] = useState(qrOpen);
  const mail = `mailto:?subject=${encodeURIComponent(message)}&body=${encodeURIComponent(link)}`;
  return (
    <>
      <Field readOnly label={label} value={link} onFocus={({ target }) => target.select()} />
      <LocalhostWarning link={link} goesHome={goesHome} />
      <Row>
        <ShareButton text={message} url={link} />
        <ButtonLink icon="mail" to={mail}>
          {t.email}
        </ButtonLink>
        <Button icon="grid" aria-expanded={showsQr} onClick={() => showQr(!showsQr)}>
          {t.qr}
        </Button>
        {children}
        <CopyButton label={t.copyLink} text={link} />
      </Row>
      {showsQr &&
        (link.length <= MAX_QR_LENGTH ? (
          <QrCode text={link} label={t.qr} ref={qrOpen ? undefined : scrollToOnMount} />
        ) : (
          <Aside>{t.tooLongForQr}</Aside>
        ))}
    </>
  );
}
