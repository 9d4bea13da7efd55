import { useLingui } from '@lingui/react';

interface Formats {
  formatDate: (at: number) => string;
  /** With the time of day. */
  formatMoment: (at: number) => string;
  formatList: (items: string[]) => string;
  formatSize: (bytes: number) => string;
}

const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** Making one is slow, and a leaderboard has a hundred dates. */
function dateFormatOf(locale: string): Intl.DateTimeFormat {
  const format =
    dateFormats.get(locale) ?? new Intl.DateTimeFormat(locale, { dateStyle: 'medium' });
  dateFormats.set(locale, format);
  return format;
}

/** Dates, lists and sizes in the language of the interface. */
export function useFormats(): Formats {
  const { locale } = useLingui().i18n;
  return {
    formatDate: (at) => dateFormatOf(locale).format(at),
    formatMoment: (at) =>
      new Date(at).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' }),
    formatList: (items) => new Intl.ListFormat(locale).format(items),
    formatSize: (bytes) =>
      Math.max(0.1, bytes / 1e6).toLocaleString(locale, {
        style: 'unit',
        unit: 'megabyte',
        maximumFractionDigits: 1,
      }),
  };
}

export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
