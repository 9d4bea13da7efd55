const CONTROLS = 'button, a, summary, label';
/** Not every phone counts its taps in `detail`, so these stand in. */
const DOUBLE_TAP = { ms: 400, px: 24 };

/**
 * Drops the second press of a double tap or click when it lands on a control that the first one
 * brought up: the Yes of a question, or a key of the next round. A held Enter presses only once.
 */
export function guardDoubleTaps(): () => void {
  let last: { event: MouseEvent; controls: Set<Element> } | null = null;
  let byTouch = false;

  function isSecondPress(event: MouseEvent, first: MouseEvent): boolean {
    const near = Math.hypot(event.x - first.x, event.y - first.y) < DOUBLE_TAP.px;
    return (
      event.detail > 1 || (byTouch && near && event.timeStamp - first.timeStamp < DOUBLE_TAP.ms)
    );
  }

  const controlOf = ({ target }: Event): Element | null =>
    target instanceof Element ? target.closest(CONTROLS) : null;

  function isStray(event: MouseEvent): boolean {
    const control = controlOf(event);
    return (
      control !== null &&
      last !== null &&
      !last.controls.has(control) &&
      isSecondPress(event, last.event)
    );
  }

  /** This and the next are for keys, which act as they go down. */
  function onPress(event: PointerEvent): void {
    byTouch = event.pointerType === 'touch';
    if (isStray(event)) event.stopPropagation();
  }

  function onMouseDown(event: MouseEvent): void {
    if (isStray(event)) event.stopPropagation();
  }

  function onClick(event: MouseEvent): void {
    const control = controlOf(event);
    if (!control || event.detail === 0) return;
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const within = control.closest('dialog') ?? document;
    last = { event, controls: new Set(within.querySelectorAll(CONTROLS)) };
  }

  function onKey(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement))
      event.preventDefault();
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener('pointerdown', onPress, options);
  addEventListener('mousedown', onMouseDown, options);
  addEventListener('click', onClick, options);
  addEventListener('keydown', onKey, options);
  return () => listening.abort();
}
