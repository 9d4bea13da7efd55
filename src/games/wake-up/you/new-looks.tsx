import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useMessages } from './messages';
import type { Extra } from './unlocks';

/** Says what a lesson's stars have just opened. */
export function NewLooks({ opened }: { opened: Extra[] }): ReactElement | null {
  const t = useMessages().student;
  if (opened.length === 0) return null;
  return (
    <p>
      {t.opened}{' '}
      <Link href="/wake-up/you">{t.several(opened.map((extra) => t.choices[extra]))}</Link>
    </p>
  );
}
