import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { OwnDirection } from '@/shared/i18n/own-direction';
import type { Accent } from '@/shared/ui/accent';
import { IconLink } from '@/shared/ui/button';
import { Icon } from '@/shared/ui/icon';
import { FullScreenButton } from './full-screen-button';
import { Menu, type MenuProps } from './menu';
import { Notices } from './notices';
import { usePageHeading } from './page-heading';
import styles from './screen.module.css';

interface ScreenProps {
  title: string;
  accent?: Accent;
  /** The route one step up. Null where there is no way out. */
  back?: string | null;
  /** `game` fills the window exactly and has no footer; `narrow` is for reading. */
  layout?: 'page' | 'narrow' | 'game';
  status?: ReactNode;
  actions?: ReactNode;
  menu?: MenuProps;
  children: ReactNode;
}

/** The frame of every screen but the home screen. */
export function Screen({
  title,
  accent = 'violet',
  back = '/',
  layout = 'page',
  status,
  actions,
  menu,
  children,
}: ScreenProps): ReactElement {
  'use memo';
  const { t } = useLingui();
  const heading = usePageHeading(title);
  const home = back === '/';
  return (
    <div className={styles.screen} data-accent={accent} data-layout={layout}>
      <header className={styles.header} data-status={Boolean(status)}>
        {back === null ? (
          <Icon name="lock" />
        ) : (
          <IconLink to={back} icon={home ? 'home' : 'back'} label={home ? t`Home` : t`Back`} />
        )}
        <h1 ref={heading} tabIndex={-1}>
          <OwnDirection>{title}</OwnDirection>
        </h1>
        <div className={styles.actions}>
          {actions}
          <FullScreenButton />
          <Menu {...menu} />
        </div>
        {status && <div className={styles.status}>{status}</div>}
      </header>
      <main className={styles.main}>
        <Notices />
        {children}
      </main>
    </div>
  );
}
