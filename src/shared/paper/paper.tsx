import { useLingui } from '@lingui/react/macro';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '@/shared/ui/button';
import { Aside, Row } from '@/shared/ui/layout';
import styles from './paper.module.css';
import '@/shared/ui/fonts/plain.css';

/** Marks the way down to the sheets, so that all else can be hidden. `:has` is too new for that. */
function markAncestors(sheets: HTMLElement | null): () => void {
  const ancestors: HTMLElement[] = [];
  for (let up = sheets?.parentElement; up; up = up.parentElement) ancestors.push(up);
  const mark = (on: boolean): void =>
    ancestors.forEach((ancestor) => ancestor.toggleAttribute('data-holds-paper', on));
  mark(true);
  return () => mark(false);
}

interface PaperProps {
  /** Controls that stand beside Print. */
  actions?: ReactNode;
  /** One `Sheet` or more. */
  children: ReactNode;
}

/** A Print button and a preview. While it is on screen, the page prints its sheets and no more. */
export function Paper({ actions, children }: PaperProps): ReactElement {
  const { t } = useLingui();
  return (
    <>
      <Row>
        <Button look="primary" icon="print" onClick={() => window.print()}>
          {t`Print`}
        </Button>
        {actions}
        <Aside>{t`Black on white, for A4 or Letter.`}</Aside>
      </Row>
      <div ref={markAncestors} className={styles.sheets}>
        {children}
      </div>
    </>
  );
}

/** A sheet with no preview. While it is rendered, the page prints it and no more. */
export function PrintOnly(sheet: ComponentProps<'div'>): ReactElement {
  return createPortal(
    <div ref={markAncestors} className={`${styles.sheets} ${styles.printOnly}`}>
      <Sheet {...sheet} />
    </div>,
    document.body,
  );
}

/**
 * Starts a page, and runs on to more if it must. Size its contents in `em`, which is 12 pt on paper
 * and shrinks with the preview: both A4 and Letter hold 44 across and 58 down.
 */
export function Sheet({ className = '', ...rest }: ComponentProps<'div'>): ReactElement {
  return <div className={`${styles.sheet} ${className}`} {...rest} />;
}

interface CutoutsProps {
  across: number;
  /** An `li` for each. */
  children: ReactNode;
}

/** Slips or cards with dashed lines to cut along. None is split between two pages. */
export function Cutouts({ across, children }: CutoutsProps): ReactElement {
  return (
    <ul className={styles.cutouts} style={{ '--across': across }}>
      {children}
    </ul>
  );
}
