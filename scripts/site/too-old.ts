import { es } from '../../src/app/messages.es.ts';
import { en } from '../../src/app/messages.ts';

/** Firefox has the first from 102, and Chrome and Safari the second from 100 and 15.4. */
const IS_NEW_ENOUGH = 'window.TransformStream&&AbortSignal.prototype.throwIfAborted';
const MESSAGE = `<h1>${en.tooOld}</h1><h1 lang=es>${es.tooOld}</h1>`;

/** A script of its own, which any browser can parse. With no root left, the app does not start. */
export const TOO_OLD_SCRIPT = `${IS_NEW_ENOUGH}||(document.documentElement.innerHTML='${MESSAGE}')`;
