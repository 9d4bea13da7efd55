import { readFileSync } from 'node:fs';
import { formatter } from '@lingui/format-po';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import { Translator } from '@/shared/i18n/translator';

export const catalogueOf = (locale) =>
  formatter().parse(readFileSync(`src/locales/${locale}.po`, 'utf8'), {
    locale,
    sourceLocale: 'en',
  });

/** By id, with English in the gaps. */
export const messagesOf = (language) =>
  Object.fromEntries(
    Object.entries(catalogueOf(language)).map(([id, one]) => [id, one.translation || one.message]),
  );

/** `t('Play')` is what that control is called in a language. It throws for a message that is gone. */
export function translator(language, messages = messagesOf(language)) {
  const i18n = new Translator(language, messages).setMessagesCompiler(compileMessage);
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
