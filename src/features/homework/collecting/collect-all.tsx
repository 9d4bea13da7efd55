import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSecrets } from '@/shared/boxes/secrets';
import { hasServer } from '@/shared/browser/server';
import { Failure } from '@/shared/forms/failure';
import { collectAllHomework } from './collect';

/** Fetches the results that wait on the server, and says so, in place of its children, if they cannot be kept. */
export function CollectAllHomework({ children }: { children?: ReactNode }): ReactNode {
  const secrets = useSecrets();
  const { error } = useQuery({
    queryKey: ['all-homework', secrets.length],
    queryFn: collectAllHomework,
    enabled: hasServer,
    staleTime: 0,
  });
  return error ? <Failure error={error} /> : children;
}
