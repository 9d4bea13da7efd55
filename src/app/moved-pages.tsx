import type { ReactElement } from 'react';
import { Redirect } from 'wouter';

/** Where 0.2.0 had Your student, which may be bookmarked or open when she presses Update. */
export function OldLooksPage(): ReactElement {
  return <Redirect to="/me/looks" replace />;
}
