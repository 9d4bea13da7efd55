import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Accent } from '@/shared/ui/accent';
import { Button, ButtonLink } from '@/shared/ui/button';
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
  children: ReactNode;
}

export function Section({
  text,
  icon,
  accent,
  addAt,
  isEmpty,
  sampleAt,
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
        {isEmpty && sampleAt && (
          <ButtonLink icon="play" to={sampleAt}>
            {text.sample}
          </ButtonLink>
        )}
      </Row>
    </Panel>
  );
}

const AT_FIRST = 6;

export function SectionItems({
  items,
}: {
  items: { to: string; title: string; detail: string }[];
}): ReactElement | null {
  const { t } = useLingui();
  const [all, showAll] = useState(false);
  if (items.length === 0) return null;
  return (
    <Tiles>
      {(all ? items : items.slice(0, AT_FIRST)).map((item) => (
        <Tile key={item.to} {...item} />
      ))}
      {!all && items.length > AT_FIRST && (
        <Button onClick={() => showAll(true)}>{t`Show all ${{ items: items.length }}`}</Button>
      )}
    </Tiles>
  );
}
