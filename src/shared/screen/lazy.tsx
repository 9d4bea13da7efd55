import { useLingui } from '@lingui/react/macro';
import { lazy, Suspense, useState, type ComponentType, type ReactElement } from 'react';
import { Message } from '@/shared/ui/layout';

/** Time for a player who presses Play at once to have the network to themselves. */
export const IDLE_AFTER_MS = 2500;

export function NotLoaded(): ReactElement {
  const { t } = useLingui();
  return (
    <Message tone="bad">{t`This could not be loaded. Check your connection, then reload.`}</Message>
  );
}

interface PartOptions {
  /** If it cannot be fetched, it is left out with no message. */
  optional?: boolean;
  /** Whether to fetch it once the page is idle, so that it is there if the connection drops. */
  prefetch?: boolean;
}

/** React's `lazy`, for a part that its screen neither waits for nor fails without. */
export function lazyPart<Props extends object>(
  importPart: () => Promise<ComponentType<Props>>,
  { optional = false, prefetch = true }: PartOptions = {},
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  async function load(): Promise<{ default: ComponentType<Props> }> {
    Loaded = await importPart().catch(() => (optional ? () => null : NotLoaded));
    return { default: Loaded };
  }
  const Lazy = lazy(load);
  if (prefetch && !import.meta.env.SSR) setTimeout(() => void load(), IDLE_AFTER_MS);

  return function Part(props) {
    // `lazy` suspends even for code that has come, and React then holds the part back for 300 ms.
    const [Component] = useState<ComponentType<Props>>(() => Loaded ?? Lazy);
    return (
      <Suspense>
        <Component {...props} />
      </Suspense>
    );
  };
}
