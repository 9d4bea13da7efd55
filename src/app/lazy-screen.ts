import { lazy, type ComponentType } from 'react';
import { reloadIfOutdated } from './versions';

/** React's `lazy`, for a screen that a module exports by name. */
export function lazyScreen<Name extends string, Props = object>(
  importModule: () => Promise<Record<Name, ComponentType<Props>>>,
  name: Name,
): ComponentType<Props> {
  return lazy<ComponentType<Props>>(async () => ({
    default: (await importModule().catch(reloadIfOutdated))[name],
  }));
}
