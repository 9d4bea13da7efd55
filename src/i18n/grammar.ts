import type { Language } from '../engine/settings';

export interface Grammar {
  /** `count(2, 'word', 'words')` is `2 words`. */
  count: (amount: number, one: string, other: string) => string;
  list: (items: string[]) => string;
  date: (at: number) => string;
  size: (bytes: number) => string;
}

/** `Intl` is kept off the way to the first word: its first use costs a cheap phone 90 ms. */
export function grammarOf(language: Language): Grammar {
  let dates: Intl.DateTimeFormat | undefined;
  return {
    count(amount, one, other) {
      return `${amount < 1000 ? amount : amount.toLocaleString(language)} ${amount === 1 ? one : other}`;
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
