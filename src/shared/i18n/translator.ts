import { I18n, type MessageDescriptor, type MessageOptions, type Messages } from '@lingui/core';
import { directionOf, isolate } from './direction';
import { LANGUAGE_FACTS, type Language } from './languages';

type Values = Record<string, unknown>;

/**
 * The tag that dates and numbers follow: the browser's region, so that a British one has its day
 * first. Digits are 0 to 9 in every language, as they are in the clock, the scores and the codes.
 */
function formatTagOf(language: Language, spoken: readonly string[]): string {
  const regional = new RegExp(`^${language}-[A-Z]{2}$`);
  // Portugal's plurals are not those that the catalogue was written for.
  const tag = language === 'pt' ? 'pt-BR' : spoken.find((one) => regional.test(one));
  return `${tag ?? language}-u-ca-gregory-nu-latn`;
}

/** Lingui's, in which a word or a name keeps its own direction inside a sentence of the other. */
export class Translator extends I18n {
  /** `spoken` are the browser's languages. */
  constructor(locale: Language, messages: Messages, spoken: readonly string[] = []) {
    super({ locale, locales: formatTagOf(locale, spoken), messages: { [locale]: messages } });
  }

  override _(message: MessageDescriptor | string, given?: Values, more?: MessageOptions): string {
    const descriptor = typeof message === 'string' ? { id: message } : message;
    const isMirrored = LANGUAGE_FACTS[this.locale as Language].dir === 'rtl';
    const values: Values = { ...given, ...descriptor.values };
    for (const [name, value] of Object.entries(values)) {
      // A number has no direction, and may have to choose a plural.
      if (typeof value !== 'string' || !Number.isNaN(Number(value))) continue;
      if (isMirrored || directionOf(value) === 'rtl') values[name] = isolate(value);
    }
    return super._(descriptor.id, values, { message: descriptor.message, ...more });
  }
}
