import { startTransition, useLayoutEffect, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { dealNext } from '@/games/words/run/dealer';
import { afterFrame } from '@/shared/browser/clock';
import { startSound } from '@/shared/sound/sound';

/** The prerendered Play, which `head-start.js` marks as busy when it is pressed. */
const PLAY = '[data-early]';

function OnCommit({ call }: { call: () => void }): null {
  useLayoutEffect(call, [call]);
  return null;
}

/**
 * Puts the app in the place of the prerendered page, with the focus and a press of Play carried over.
 * It is rendered in slices, during which that page stays in use.
 */
export async function takeOver(root: HTMLElement, app: ReactElement): Promise<void> {
  const play = root.querySelector(PLAY);
  const isPressed = (): unknown => play?.hasAttribute('aria-busy');
  const wasPressed = isPressed();
  // If no word can be dealt, the start screen is there to try again from.
  if (wasPressed) await dealNext().catch(() => null);

  const links = [...root.querySelectorAll('a')];
  let focused = links.findIndex((link) => link === document.activeElement);
  links.forEach((link, at) => (link.onfocus = () => (focused = at)));

  await new Promise<void>((committed) =>
    startTransition(() =>
      createRoot(root).render(
        <>
          {app}
          <OnCommit call={committed} />
        </>,
      ),
    ),
  );
  root.querySelectorAll('a')[focused]?.focus();
  if (!isPressed()) return;
  if (!wasPressed) root.querySelector<HTMLElement>(PLAY)?.click();
  // That press was the gesture that allows sound, and the app was not there to hear it.
  afterFrame(startSound);
}
