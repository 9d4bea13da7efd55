import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { OwnDirection } from '@/shared/i18n/own-direction';
import type { Accent } from './accent';
import { Icon, type IconName } from './icon';
import styles from './tiles.module.css';

export function Tiles({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.tiles}>{children}</div>;
}

interface TileProps {
  to: string;
  title: string;
  detail: string;
  icon?: IconName;
  accent?: Accent;
  children?: ReactNode;
}

/** A large link. Its name is the title alone, and the whole tile takes the press. */
export function Tile({ to, title, detail, icon, accent, children }: TileProps): ReactElement {
  return (
    <div className={styles.tile} data-accent={accent}>
      {icon && <Icon name={icon} />}
      <div>
        <Link href={to}>
          <OwnDirection>{title}</OwnDirection>
        </Link>
        <p>{detail}</p>
        {children}
      </div>
    </div>
  );
}
