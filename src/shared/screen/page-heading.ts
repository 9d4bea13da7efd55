import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef, type RefObject } from 'react';

let firstScreen = true;

/** Names the page, and after a change of route moves the focus to its heading if nothing has it. */
export function usePageHeading(title: string | null): RefObject<HTMLHeadingElement | null> {
  const { t } = useLingui();
  const heading = useRef<HTMLHeadingElement>(null);

  const site = t`Neon Recess`;
  useEffect(() => {
    document.title = title === null ? site : `${title} · ${site}`;
  }, [title, site]);

  useEffect(() => {
    if (firstScreen) return void (firstScreen = false);
    window.scrollTo(0, 0);
    if (!document.activeElement?.closest('main')) heading.current?.focus({ preventScroll: true });
  }, []);

  return heading;
}
