import { useLingui } from '@lingui/react/macro';
import { createElement, Suspense, use, type ComponentType, type ReactElement } from 'react';
import { Message } from '@/shared/ui/layout';

export interface Lazy<Props> {
  (props: Props): ReactElement;
  /** Once this has resolved, the component renders without suspending. */
  load: () => Promise<unknown>;
}

/** Time for a player who presses Play at once to have the network to themselves. */
export const IDLE_AFTER_MS = 2500;

/** Unlike React's `lazy`, it can be loaded ahead. */
export function lazyComponent<Props extends object>(
  fetch: () => Promise<ComponentType<Props>>,
): Lazy<Props> {
  let loading: Promise<ComponentType<Props>> | undefined;

  function load(): Promise<ComponentType<Props>> {
    if (loading) return loading;
    const fetching: Promise<ComponentType<Props>> = fetch().then((value) => {
      // These fields are how `use` knows that a promise has settled.
      void Object.assign(fetching, { status: 'fulfilled', value });
      return value;
    });
    return (loading = fetching);
  }

  const Loaded = (props: Props): ReactElement => createElement(use(load()), props);
  return Object.assign(Loaded, { load });
}

let idling: Promise<unknown> | undefined;

/** There is one wait for all parts, or a part of a part would wait twice. */
const idle = (): Promise<unknown> =>
  (idling ??= new Promise((start) => setTimeout(start, IDLE_AFTER_MS)));

function NotLoaded(): ReactElement {
  const { t } = useLingui();
  return (
    <Message tone="bad">{t`This could not be loaded. Check your connection, then reload.`}</Message>
  );
}

/** A part that its screen can start without. It is fetched when it is shown, or else soon. */
export function lazyPart<Props extends object>(
  fetch: () => Promise<ComponentType<Props>>,
  Otherwise: ComponentType<Props> = NotLoaded,
): ComponentType<Props> {
  const Part = lazyComponent(() => fetch().catch(() => Otherwise));
  if (!import.meta.env.SSR) void idle().then(Part.load);
  return (props) => (
    <Suspense>
      <Part {...props} />
    </Suspense>
  );
}
