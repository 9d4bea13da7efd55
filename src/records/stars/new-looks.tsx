import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useFormats } from '@/shared/i18n/formats';
import { LOOK_NAMES } from './look-names';
import type { Extra } from './unlocks';

/** Says what her stars have just unlocked. */
export function NewLooks({ opened }: { opened: Extra[] }): ReactElement | null {
  const { t } = useLingui();
  const { formatList } = useFormats();
  if (opened.length === 0) return null;
  return (
    <p>
      {t`New look:`}{' '}
      <Link href="/me/looks">{formatList(opened.map((extra) => t(LOOK_NAMES[extra])))}</Link>
    </p>
  );
}
