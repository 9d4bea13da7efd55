import type { I18n, Messages } from '@lingui/core';
import type { Language } from '@/shared/i18n/languages';
import { Translator } from '@/shared/i18n/translator';

/** English needs no catalogue: it comes with each screen's code. */
const CATALOGUES = import.meta.glob<Messages>(['../locales/*.po', '!**/en.po'], {
  import: 'messages',
});

export async function loadLanguage(locale: Language): Promise<I18n> {
  const messages = (await CATALOGUES[`../locales/${locale}.po`]?.()) ?? {};
  return new Translator(locale, messages, import.meta.env.SSR ? [] : navigator.languages);
}
