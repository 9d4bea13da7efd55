import { useLingui } from '@lingui/react/macro';
import type { ComponentType, ReactElement } from 'react';
import { useParams } from 'wouter';
import { useHomework, type SetHomework } from '@/records/homework/homework';
import { NotFound } from '@/shared/screen/not-found';

/** Makes a screen of the homework that the route names. */
export function withHomework(Shown: ComponentType<SetHomework>): ComponentType {
  return function WithHomework(): ReactElement {
    const { t } = useLingui();
    const found = useHomework(useParams().id);
    return found ? (
      <Shown {...found} />
    ) : (
      <NotFound
        detail={t`This homework is not on this device. Under Your data, your key or a backup brings it here, and so does Recently deleted.`}
        back="/teacher"
      />
    );
  };
}
