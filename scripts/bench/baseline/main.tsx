/** An empty page on the game's libraries: what they cost before any of the game is added. */
import { QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { Route } from 'wouter';
import { create } from 'zustand';

const useTaps = create(() => 0);

function Page(): ReactElement {
  useQuery({ queryKey: ['nothing'], queryFn: () => null });
  const tap = (): void => useTaps.setState((taps) => taps + 1);
  const acting = location.hash === '#pointerdown' ? { onPointerDown: tap } : { onClick: tap };
  return <button {...acting}>{useTaps()}</button>;
}

createRoot(document.body.children[0] ?? document.body).render(
  <QueryClientProvider client={new QueryClient()}>
    <Route component={Page} />
  </QueryClientProvider>,
);
