import { readFileSync } from 'node:fs';
import { setupI18n } from '@lingui/core';
import { formatter } from '@lingui/format-po';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';

export const catalogueOf = (locale) =>
  formatter().parse(readFileSync(`src/locales/${locale}.po`, 'utf8'), {
    locale,
    sourceLocale: 'en',
  });

/** `t('Play')` is what that control is called in a language. It throws for a message that is gone. */
function translator(language) {
  const entries = Object.entries(catalogueOf(language));
  const messages = Object.fromEntries(entries.map(([id, { translation }]) => [id, translation]));
  const i18n = setupI18n({ locale: language, messages: { [language]: messages } });
  i18n.setMessagesCompiler(compileMessage);
  function t(english, { context, ...values } = {}) {
    if (typeof english !== 'string') return i18n._(english.id, english.values);
    const id = generateMessageId(english, context);
    if (!messages[id]) throw new Error(`There is no message "${english}"`);
    return i18n._(id, values);
  }
  return Object.assign(t, { language, i18n });
}

export const en = translator('en');
export const es = translator('es');
