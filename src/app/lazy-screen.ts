import type { ComponentType } from 'react';
import { lazyComponent, type Lazy } from '@/shared/screen/lazy';
import { isOutdated } from './versions';

/** Opening a screen is between games, so this is the moment to move to a version that has it. */
export async function reloadIfOutdated(error: unknown): Promise<never> {
  if (!(await isOutdated())) throw error;
  location.reload();
  return new Promise(() => undefined);
}

export function lazyScreen<Name extends string>(
  fetchModule: () => Promise<Record<Name, ComponentType>>,
  name: Name,
): Lazy<object> {
  return lazyComponent(() => fetchModule().then((module) => module[name], reloadIfOutdated));
}

/** By the pattern of each route. */
export type Screens = Record<string, Lazy<object>>;
