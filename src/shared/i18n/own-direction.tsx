import type { ReactNode } from 'react';

/** For a text that may be anyone's. A message with isolated values in it has the page's direction. */
export function OwnDirection({ children }: { children: string }): ReactNode {
  return children.includes('\u2068') ? children : <bdi>{children}</bdi>;
}
