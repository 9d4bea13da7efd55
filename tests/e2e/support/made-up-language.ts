import { compileMessage } from '@lingui/message-utils/compileMessage';
import { LANGUAGES } from '@/shared/i18n/languages';
import { messagesOf, translator } from '../../support/messages';

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** As it is read: with one form of each plural, and nothing for a placeholder. */
function lengthOf(tokens = '') {
  if (typeof tokens === 'string') return tokens.length;
  return tokens.reduce((sum, one) => sum + lengthOf(Array.isArray(one) ? one[2]?.other : one), 0);
}

/** Written from right to left, whatever its letters are. */
function mirrored(tokens) {
  if (typeof tokens === 'string') return tokens.replace(/\p{L}+/gu, '\u200F\u202E$&\u202C\u200F');
  return tokens?.map((one) => {
    if (typeof one === 'string') return mirrored(one);
    const [name, type, forms] = one;
    return type === 'plural' ? [name, type, mapValues(forms, mirrored)] : one;
  });
}

const catalogues = LANGUAGES.map(messagesOf);

/** Each message is the longest that any language has for it, so what fits in this fits in all. */
const messages = mapValues(catalogues[0], (english, id) => {
  const all = catalogues.map((catalogue) => compileMessage(catalogue[id] ?? english));
  return mirrored(all.reduce((most, one) => (lengthOf(one) > lengthOf(most) ? one : most)));
});

/** It is in no build. It stands in for Arabic, whose direction and plural rules it takes. */
export const madeUp = translator('ar', messages);

export const serveMadeUp = (page) =>
  page.context().route('**/assets/ar-messages-*.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `export const messages = ${JSON.stringify(messages)};`,
    }),
  );
