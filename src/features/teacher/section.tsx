import type { ReactElement, ReactNode } from 'react';
import type { Accent } from '@/shared/ui/accent';
import { ButtonLink } from '@/shared/ui/button';
import { Icon, type IconName } from '@/shared/ui/icon';
import { Panel, Row } from '@/shared/ui/layout';
import styles from './section.module.css';

interface SectionProps {
  heading: string;
  icon: IconName;
  accent: Accent;
  /** What it is for, while it is empty. */
  pitch: string | false;
  add: { to: string; label: string; isMain?: boolean };
  /** A second link, such as to a sample. */
  also: { to: string; label: string } | false;
  children: ReactNode;
}

export function Section(props: SectionProps): ReactElement {
  const { heading, icon, accent, pitch, add, also, children } = props;
  return (
    <Panel accent={accent} aria-label={heading} style={{ '--gap': '0.625rem' }}>
      <div className={styles.head}>
        <h2>
          <Icon name={icon} />
          {heading}
        </h2>
        {pitch && <p>{pitch}</p>}
        <Row>
          <ButtonLink look={add.isMain ? 'primary' : 'plain'} icon="plus" to={add.to}>
            {add.label}
          </ButtonLink>
          {also && <ButtonLink to={also.to}>{also.label}</ButtonLink>}
        </Row>
      </div>
      {children}
    </Panel>
  );
}
