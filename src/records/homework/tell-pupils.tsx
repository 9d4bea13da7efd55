import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { hasServer } from '@/shared/browser/server';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { asStaff } from '@/shared/staff/as-staff';
import { Button } from '@/shared/ui/button';
import { Message, Row } from '@/shared/ui/layout';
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
  const retrying = useTask(
    () => asStaff(tellPupils),
    () => refetch(),
  );
  return (
    error && (
      <Message tone="warning">
        <p>{t`Pupils’ devices have not been told of your latest changes.`}</p>
        <Failure error={error} />
        <Row>
          <Button aria-disabled={retrying.busy} onClick={retrying.start}>{t`Try again`}</Button>
        </Row>
      </Message>
    )
  );
}
