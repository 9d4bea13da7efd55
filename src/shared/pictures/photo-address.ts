import { queryClient } from '@/shared/browser/query-client';
import type { Photo } from './photo-record';

/** For the result of a query: it is good until that query is collected. */
export const addressOf = ({ bytes }: Photo): string =>
  URL.createObjectURL(new Blob([bytes], { type: 'image/jpeg' }));

queryClient.getQueryCache().subscribe(({ type, query }) => {
  if (type !== 'removed') return;
  const address: unknown = query.state.data;
  if (typeof address === 'string' && address.startsWith('blob:')) URL.revokeObjectURL(address);
});
