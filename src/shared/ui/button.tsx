import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import type { Accent } from './accent';
import styles from './button.module.css';
import { Icon, type IconName } from './icon';

interface Look {
  /** `primary` is the one thing to press next, and `big` is a primary that opens a game. */
  look?: 'plain' | 'primary' | 'big';
  icon?: IconName;
  accent?: Accent;
}

export function Button({
  look = 'plain',
  icon,
  accent,
  children,
  ...rest
}: Look & ComponentProps<'button'>): ReactElement {
  return (
    <button type="button" className={styles[look]} data-accent={accent} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface ButtonLinkProps extends Look {
  /** A route of this site, or any other address. */
  to: string;
  children: ReactNode;
  onClick?: () => void;
  ref?: (element: HTMLAnchorElement | null) => void;
}

export function ButtonLink({
  look = 'plain',
  icon,
  accent,
  to,
  children,
  ...rest
}: ButtonLinkProps): ReactElement {
  const Anchor = to.startsWith('/') ? Link : 'a';
  return (
    <Anchor href={to} className={styles[look]} data-accent={accent} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </Anchor>
  );
}

interface IconProps {
  icon: IconName;
  label: string;
}

export function IconButton({
  icon,
  label,
  ...rest
}: IconProps & ComponentProps<'button'>): ReactElement {
  return (
    <button type="button" className={styles.round} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

/** A link to a route, or to another site, which opens in a new tab. */
export function IconLink({ icon, label, to }: IconProps & { to: string }): ReactElement {
  const props = { href: to, className: styles.round, 'aria-label': label, title: label };
  return to.startsWith('/') ? (
    <Link {...props}>
      <Icon name={icon} />
    </Link>
  ) : (
    <a {...props} target="_blank" rel="noopener noreferrer">
      <Icon name={icon} />
    </a>
  );
}
