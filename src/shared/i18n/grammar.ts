import type { Language } from '../../engine/languages';

interface Grammar {
  /** `count(2, 'word', 'words')` is `2 words`. */
  count: (amount: number, one: string, other: string) => string;
  list: (items: string[]) => string;
  date: (at: number) => string;
  size: (bytes: number) => string;
}

/** The first use of `Intl` costs a cheap phone 90 ms, so nothing before the first word needs it. */
export function grammarOf(language: Language): Grammar {
  let plurals: Intl.PluralRules | undefined;
  let dates: Intl.DateTimeFormat | undefined;
  return {
    count(amount, one, other) {
      plurals ??= new Intl.PluralRules(language);
      return `${amount.toLocaleString(language)} ${plurals.select(amount) === 'one' ? one : other}`;
    },
    list: (items) => new Intl.ListFormat(language).format(items),
    size: (bytes) =>
      `${Math.max(0.1, bytes / 1e6).toLocaleString(language, { maximumFractionDigits: 1 })} MB`,
    date(at) {
      dates ??= new Intl.DateTimeFormat(language, { dateStyle: 'medium' });
      return dates.format(at);
    },
  };
}

export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
