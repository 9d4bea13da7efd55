/** A ref for the element that should have the focus as soon as it appears. */
export function focusOnMount(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

/** A ref for what a press brings up, which may be below the fold. */
export function scrollToOnMount(element: Element | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** For `onMouseDown` of a button beside a field: the field keeps the focus, and a phone its keyboard. */
export function keepFocus(event: { preventDefault: () => void }): void {
  event.preventDefault();
}
