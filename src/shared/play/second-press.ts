const CONTROLS = 'button, a, summary, label, input';
/** The second half of a double tap, or of a key pressed twice, comes this soon and this near. */
const SECOND_PRESS = { ms: 450, px: 24 };
/** A result takes taps once there has been none for `quietMs`, or else after `longestMs`. */
const TAPPING = { quietMs: 600, longestMs: 1200 };

interface Press {
  event: MouseEvent | KeyboardEvent;
  /** Those that could be pressed at the time. */
  controls: Set<Element>;
}

/** The last press that was let through. One that is ignored does not make the wait longer. */
let first: Press | null = null;
let lastTapAt = -Infinity;

const isTap = (event: Event): boolean =>
  event instanceof PointerEvent && event.pointerType === 'touch';

function isRepeat(event: Press['event'], { event: before }: Press): boolean {
  if (event.timeStamp - before.timeStamp >= SECOND_PRESS.ms) return false;
  if (event instanceof KeyboardEvent) {
    // A Space may also be the end of a word that was being typed.
    const follows = (key: string): boolean =>
      key === event.key || (event.key === ' ' && key !== 'Tab');
    return before instanceof KeyboardEvent && follows(before.key);
  }
  if (before instanceof KeyboardEvent) return false;
  // Not every phone counts its taps in `detail`.
  const isNear = Math.hypot(event.x - before.x, event.y - before.y) < SECOND_PRESS.px;
  return isTap(event) ? isNear : event.detail > 1;
}

/** What a press acts on: the control under it or in focus, or the one whose shortcut it is. */
function controlOf(event: Press['event']): Element | null {
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  if (!(event instanceof KeyboardEvent) || event.key === 'Enter') return control;
  if (control instanceof HTMLInputElement) return null;
  if (event.key === ' ') return control;
  return document.querySelector(`[aria-keyshortcuts~="${CSS.escape(event.key)}"]`);
}

function isSecondPress(event: Press['event']): boolean {
  const control = controlOf(event);
  if (!control || !first) return false;
  const isNew = !first.controls.has(control) || control.matches('a, [data-once]');
  return isNew && isRepeat(event, first);
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Ignores the second half of a double press when it would act on what the first half brought up:
 * the Yes of a question, or Play again. A control that stays in place, but moves on at each press,
 * asks for the same with `data-once`. So does a link, which stays until the next screen has its code
 * and would put that screen in the history twice. A held Enter presses only once.
 */
export function guardSecondPresses(): () => void {
  let isIgnoring = false;
  let byTouch = false;

  function onPress(event: Press['event']): void {
    isIgnoring = isSecondPress(event);
    if (isIgnoring) return ignore(event);
    const within = (event.target instanceof Element && event.target.closest('dialog')) || document;
    first = { event, controls: new Set(within.querySelectorAll(CONTROLS)) };
  }

  function onPointerDown(event: PointerEvent): void {
    byTouch = isTap(event);
    if (!byTouch) return;
    lastTapAt = performance.now();
    onPress(event);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!event.repeat) onPress(event);
    else if (event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement))
      event.preventDefault();
  }

  /** On a slow phone, the control may have come up between the finger's landing and its lifting. */
  function onClick(event: MouseEvent): void {
    const control = controlOf(event);
    if (event.detail > 0 && control && (isIgnoring || first?.controls.has(control) === false))
      ignore(event);
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener('pointerdown', onPointerDown, options);
  // A tap is followed by the events of a mouse, and only those count clicks.
  addEventListener(
    'mousedown',
    (event) => (byTouch ? isIgnoring && ignore(event) : onPress(event)),
    options,
  );
  addEventListener('click', onClick, options);
  addEventListener('keydown', onKeyDown, options);
  // Dictation, pasting and a phone's keyboard type with no key, and an Enter after that is meant.
  addEventListener('input', (event) => event instanceof InputEvent && (first = null), options);
  addEventListener('keyup', (event) => isIgnoring && event.preventDefault(), options);
  return () => listening.abort();
}

/** For a result, which comes up under a finger that may still be tapping anywhere on the game. */
export function waitForTappingToEnd(result: HTMLElement): () => void {
  const latest = performance.now() + TAPPING.longestMs;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function check(): void {
    const wait = Math.min(lastTapAt + TAPPING.quietMs, latest) - performance.now();
    if (result.toggleAttribute('data-waiting', wait > 0)) timer = setTimeout(check, wait);
  }
  check();
  return () => clearTimeout(timer);
}
