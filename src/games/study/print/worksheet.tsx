import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { joinParts } from '@/shared/i18n/direction';
import { Sheet } from '@/shared/paper/paper';
import { QrCode } from '@/shared/sharing/qr-code';
import type { Printout } from './printout';
import styles from './sheets.module.css';

/** In `em`. A code is about 3.4√length modules wide, and each gets 0.4 mm or more, for a cheap camera. */
const qrWidth = (link: string): number => Math.max(6, (3.4 * Math.sqrt(link.length) + 8) / 10.4);

interface WorksheetProps {
  printout: Printout;
  title: string;
  /** Its place among the sheets of its kind, and their number. */
  page?: [at: number, of: number];
  /** What the pupil does. An answer sheet has none, and no QR code. */
  task?: string;
  /** It has lines for a name and a date. */
  signed?: boolean;
  /** It is exactly one page tall, and its contents share out the room. */
  whole?: boolean;
  children: ReactNode;
}

export function Worksheet(props: WorksheetProps): ReactElement {
  const { printout, title, page: [at, of] = [0, 1], task, signed, whole, children } = props;
  const { name, link } = printout;
  const { t } = useLingui();
  return (
    <Sheet>
      <div className={whole ? styles.whole : undefined}>
        <div className={styles.head}>
          <div>
            <h2>
              <bdi>{name}</bdi>
              <small>{of > 1 ? joinParts([title, t`${{ at: at + 1 }} of ${of}`]) : title}</small>
            </h2>
            {signed && (
              <p className={styles.signature}>
                <span>{t`Name`}</span>
                <span>{t`Date`}</span>
              </p>
            )}
            {task && <p>{task}</p>}
          </div>
          {task && link && (
            <figure style={{ '--qr-size': `${qrWidth(link)}em` }}>
              <QrCode text={link} label={t`Scan to play`} />
              <figcaption aria-hidden>{t`Scan to play`}</figcaption>
            </figure>
          )}
        </div>
        {children}
      </div>
    </Sheet>
  );
}
