import type { Language } from '../../engine/languages';
import { common, hangman, menu, scores, settings } from './common';
import { ranked } from './ranked';
import { site } from './site';
import { words } from './words';

const language = 'en' as Language;

/** All that is said on the way to the first word. The rest comes with the screens that say it. */
export const core = { language, common, menu, settings, hangman, scores, site, words, ranked };

export type CoreMessages = typeof core;
