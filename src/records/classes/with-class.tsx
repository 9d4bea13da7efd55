import { useLingui } from '@lingui/react/macro';
import { useEffect, type ReactElement } from 'react';
import { useParams } from 'wouter';
import type { SchoolClass } from '@/engine/people/people';
import { NotFound } from '@/shared/screen/not-found';
import { isOwnClass, useClasses } from './classes';

interface WithClassProps {
  /** The screen changes the class, so the demo class will not do. */
  own?: boolean;
  onMissing?: () => void;
  children: (schoolClass: SchoolClass) => ReactElement;
}

/** Finds the class that the route names, or says that this device does not have it. */
export function WithClass({ own, onMissing, children }: WithClassProps): ReactElement {
  const { t } = useLingui();
  const params = useParams();
  const found = useClasses().find((one) => one.id === params.id && (!own || isOwnClass(one)));
  useEffect(() => void (found || onMissing?.()), [found, onMissing]);
  return found ? (
    children(found)
  ) : (
    <NotFound
      back="/classmates"
      detail={t`That class is not on this device. A class stays in the browser where it was made.`}
    />
  );
}
