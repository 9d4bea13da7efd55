import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useSecrets } from '@/shared/boxes/secrets';
import { hasServer } from '@/shared/browser/server';
import { Failure } from '@/shared/forms/failure';
import { collectAllHomework } from './collect';

/** Fetches the results that wait on the server, and says so if they cannot be kept. */
export function CollectAllHomework(): ReactElement {
  const secrets = useSecrets();
  const { error } = useQuery({
    queryKey: ['all-homework', secrets.length],
    queryFn: collectAllHomework,
    enabled: hasServer,
    staleTime: 0,
  });
  return <Failure error={error} />;
}
