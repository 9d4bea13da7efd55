import { useLingui } from '@lingui/react';
import { isolateMixed } from './direction';

interface Formats {
  formatDate: (at: number) => string;
  /** With the time of day. */
  formatMoment: (at: number) => string;
  formatList: (items: string[]) => string;
  formatSize: (bytes: number) => string;
}

/** Dates, lists and sizes in the language of the interface. Lingui keeps the formats that it makes. */
export function useFormats(): Formats {
  const { i18n } = useLingui();
  return {
    formatDate: (at) => i18n.date(new Date(at), { dateStyle: 'medium' }),
    formatMoment: (at) => i18n.date(new Date(at), { dateStyle: 'medium', timeStyle: 'short' }),
    formatList: (items) => new Intl.ListFormat(i18n.locales).format(isolateMixed(items)),
    formatSize: (bytes) =>
      i18n.number(Math.max(0.1, bytes / 1e6), {
        style: 'unit',
        unit: 'megabyte',
        maximumFractionDigits: 1,
      }),
  };
}

export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
