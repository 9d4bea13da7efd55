import type { ReactElement, ReactNode } from 'react';
import type { Accent } from '@/shared/ui/accent';
import { ButtonLink } from '@/shared/ui/button';
import { Icon, type IconName } from '@/shared/ui/icon';
import { Panel, Row } from '@/shared/ui/layout';
import { Tile, Tiles } from '@/shared/ui/tiles';
import styles from './section.module.css';

interface SectionProps {
  text: { heading: string; pitch: string; add: string; sample?: string };
  icon: IconName;
  accent: Accent;
  addAt: string;
  isEmpty: boolean;
  sampleAt?: string;
  /** A second link, such as to all of the things that it shows a few of. */
  also?: { at: string; label: string } | false;
  children: ReactNode;
}

export function Section({
  text,
  icon,
  accent,
  addAt,
  isEmpty,
  sampleAt,
  also,
  children,
}: SectionProps): ReactElement {
  return (
    <Panel accent={accent} className={styles.shelf} aria-label={text.heading}>
      <h2>
        <Icon name={icon} />
        {text.heading}
      </h2>
      {isEmpty && <p>{text.pitch}</p>}
      {children}
      <Row>
        <ButtonLink look="primary" icon="plus" to={addAt}>
          {text.add}
        </ButtonLink>
        {also && <ButtonLink to={also.at}>{also.label}</ButtonLink>}
        {isEmpty && sampleAt && (
          <ButtonLink icon="play" to={sampleAt}>
            {text.sample}
          </ButtonLink>
        )}
      </Row>
    </Panel>
  );
}

export function SectionItems({
  items,
}: {
  items: { to: string; title: string; detail: string }[];
}): ReactElement | null {
  if (items.length === 0) return null;
  return (
    <Tiles>
      {items.map((item) => (
        <Tile key={item.to} {...item} />
      ))}
    </Tiles>
  );
}
