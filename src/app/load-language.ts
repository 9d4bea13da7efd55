import { setupI18n, type I18n, type Messages } from '@lingui/core';
import type { Language } from '@/shared/i18n/languages';

/** English needs no catalogue: it comes with each screen's code. */
const CATALOGUES = import.meta.glob<Messages>(['../locales/*.po', '!**/en.po'], {
  import: 'messages',
});

export async function loadLanguage(locale: Language): Promise<I18n> {
  const messages = (await CATALOGUES[`../locales/${locale}.po`]?.()) ?? {};
  return setupI18n({ locale, messages: { [locale]: messages } });
}
