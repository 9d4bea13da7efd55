import { LANGUAGE_FACTS, type Language } from '../../src/shared/i18n/languages.ts';

/** Firefox has the first from 102, and Chrome and Safari the second from 100 and 15.4. */
const IS_NEW_ENOUGH = 'window.TransformStream&&AbortSignal.prototype.throwIfAborted';

export const TOO_OLD_PAGE = 'too-old.html';

/** A script of its own, which any browser can parse. With no root left, the app does not start. */
export const tooOldScript = (base: string): string =>
  `${IS_NEW_ENOUGH}||(document.body.innerHTML="",location.replace("${base}${TOO_OLD_PAGE}"))`;

/** In every language, since such a browser cannot be asked for its own. */
export function tooOldPage(texts: { language: Language; tooOld: string }[]): string {
  const lines = texts.map(
    ({ language, tooOld }) =>
      `<h2 lang=${language} dir=${LANGUAGE_FACTS[language].dir}>${tooOld}</h2>`,
  );
  return `<!doctype html><meta charset=utf-8><meta name=viewport content="width=device-width"><title>Neon Recess</title>${lines.join('')}`;
}
