import { useEffect, useRef, type RefObject } from 'react';
import { useMessages } from '../i18n/translation';

let firstScreen = true;

/** Names the page, and after a change of route moves the focus to its heading if nothing has it. */
export function usePageHeading(title: string | null): RefObject<HTMLHeadingElement | null> {
  const { name } = useMessages().site;
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    document.title = title === null ? name : `${title} · ${name}`;
  }, [title, name]);

  useEffect(() => {
    if (firstScreen) return void (firstScreen = false);
    window.scrollTo(0, 0);
    if (!document.activeElement?.closest('main')) heading.current?.focus({ preventScroll: true });
  }, []);

  return heading;
}
