import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { hasServer } from '@/shared/browser/server';
import { Failure } from '@/shared/forms/failure';
import { TaskButton } from '@/shared/forms/task-button';
import { asStaff } from '@/shared/staff/as-staff';
import { Message } from '@/shared/ui/layout';
import { tellPupils } from './pupil-lists';

/** Sends pupils' devices what is new, when it appears and whenever `changes` does. It shows only a failure. */
export function TellPupils({ changes }: { changes?: unknown }): ReactNode {
  const { t } = useLingui();
  const { error, refetch } = useQuery({
    queryKey: ['tell-pupils', changes],
    queryFn: tellPupils,
    enabled: hasServer,
    gcTime: 0,
  });
  return (
    error && (
      <Message tone="warning">
        <p>{t`Pupils’ devices have not been told of your latest changes.`}</p>
        <Failure error={error} />
        <TaskButton
          work={() => asStaff(tellPupils).catch(() => null)}
          onDone={() => refetch()}
        >{t`Try again`}</TaskButton>
      </Message>
    )
  );
}
