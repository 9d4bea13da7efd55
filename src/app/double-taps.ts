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

  function onClick(event: MouseEvent): void {
    const control = event.target instanceof Element && event.target.closest(CONTROLS);
    if (!control || event.detail === 0) return;
    if (last && !last.controls.has(control) && isSecondPress(event, last.event)) {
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
  addEventListener(
    'pointerdown',
    ({ pointerType }) => (byTouch = pointerType === 'touch'),
    options,
  );
  addEventListener('click', onClick, options);
  addEventListener('keydown', onKey, options);
  return () => listening.abort();
}
