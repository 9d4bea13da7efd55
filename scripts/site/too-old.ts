/** Firefox has the first from 102, and Chrome and Safari the second from 100 and 15.4. */
const IS_NEW_ENOUGH = 'window.TransformStream&&AbortSignal.prototype.throwIfAborted';

/** A script of its own, which any browser can parse. With no root left, the app does not start. */
export const tooOldScript = (html: string): string =>
  `${IS_NEW_ENOUGH}||(document.documentElement.innerHTML=${JSON.stringify(html)})`;
