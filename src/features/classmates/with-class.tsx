import type { ReactElement } from 'react';
import { useParams } from 'wouter';
import type { SchoolClass } from '../../engine/people';
import { useMessages } from '../../i18n/messages';
import { useClasses } from '../../state/classes';
import { NotFound } from '../../widgets/not-found';

/** Finds the class that the route names, or says that this device does not have it. */
export function WithClass({
  children,
}: {
  children: (schoolClass: SchoolClass) => ReactElement;
}): ReactElement {
  const t = useMessages();
  const params = useParams();
  const schoolClass = useClasses().find(({ id }) => id === params.id);
  return schoolClass ? (
    children(schoolClass)
  ) : (
    <NotFound back="/classmates" detail={t.classmates.noSuchClass} />
  );
}
