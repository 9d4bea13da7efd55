import { useLingui } from '@lingui/react';

interface BookFormats {
  /** With no year, to fit a column. */
  formatDay: (at: number) => string;
  formatPercent: (percent: number) => string;
}

export function useBookFormats(): BookFormats {
  const { i18n } = useLingui();
  return {
    formatDay: (at) => i18n.date(new Date(at), { day: 'numeric', month: 'short' }),
    formatPercent: (percent) => i18n.number(percent / 100, { style: 'percent' }),
  };
}
