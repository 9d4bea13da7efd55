import type { ReactElement, ReactNode } from 'react';
import styles from './disclosure.module.css';
import { Stack } from './layout';

interface DisclosureProps {
  title: string;
  open?: boolean;
  children: ReactNode;
}

export function Disclosure({ title, open, children }: DisclosureProps): ReactElement {
  return (
    <details className={styles.disclosure} open={open}>
      <summary>{title}</summary>
      <Stack>{children}</Stack>
    </details>
  );
}
