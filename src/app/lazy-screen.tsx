import { use, type ComponentType, type ReactElement } from 'react';
import { isOutdated } from '../platform/versions';

export interface LazyScreen {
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
  let loaded: ComponentType | undefined;
  const load = (): Promise<ComponentType> =>
    (loading ??= fetchModule().then((module) => (loaded = module[name]), reloadIfOutdated));

  function Lazy(): ReactElement {
    const Screen = loaded ?? use(load());
    return <Screen />;
  }
  return Object.assign(Lazy, { load });
}
