import { createElement, use, type ComponentType, type ReactElement } from 'react';
import { isOutdated } from './versions';

interface LazyScreen {
  (): ReactElement;
  /** Once this has resolved, the screen renders without suspending. */
  load: () => Promise<unknown>;
}

/** Opening a screen is between games, so this is the moment to move to a version that has it. */
async function reloadIfOutdated(error: unknown): Promise<never> {
  if (!(await isOutdated())) throw error;
  location.reload();
  return new Promise(() => undefined);
}

export function lazyScreen<Name extends string>(
  fetchModule: () => Promise<Record<Name, ComponentType>>,
  name: Name,
): LazyScreen {
  let loading: Promise<ComponentType> | undefined;

  function load(): Promise<ComponentType> {
    if (loading) return loading;
    const fetching: Promise<ComponentType> = fetchModule().then(({ [name]: value }) => {
      // These fields are how `use` knows that a promise has settled.
      void Object.assign(fetching, { status: 'fulfilled', value });
      return value;
    }, reloadIfOutdated);
    return (loading = fetching);
  }

  const Lazy = (): ReactElement => createElement(use(load()));
  return Object.assign(Lazy, { load });
}
