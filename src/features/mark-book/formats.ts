import { useLingui } from '@lingui/react';

interface BookFormats {
  /** With no year, to fit a column. */
  formatDay: (at: number) => string;
  formatPercent: (percent: number) => string;
}

const made = new Map<string, BookFormats>();

/** Made once for a language, as that is slow and every row asks. */
export function useBookFormats(): BookFormats {
  const { locale } = useLingui().i18n;
  const known = made.get(locale);
  if (known) return known;
  const days = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short' });
  const shares = new Intl.NumberFormat(locale, { style: 'percent' });
  const formats: BookFormats = {
    formatDay: (at) => days.format(at),
    formatPercent: (percent) => shares.format(percent / 100),
  };
  made.set(locale, formats);
  return formats;
}
