import type { LanguageTag } from '@/engine/languages';

/** Each code page, with the scripts that Windows saves in it, or the languages in Latin letters. */
const CODE_PAGES = Object.entries({
  'windows-874': 'Thai',
  'windows-1250': 'bs cs hr hu pl ro sk sl sq sr tk',
  'windows-1251': 'Cyrl',
  'windows-1253': 'Grek',
  'windows-1254': 'az tr uz',
  'windows-1255': 'Hebr',
  'windows-1256': 'Arab',
  'windows-1257': 'et lt lv',
  'windows-1258': 'vi',
  shift_jis: 'Jpan',
  'euc-kr': 'Kore',
  gbk: 'Hans',
  big5: 'Hant',
});

/** What Windows saves a language's text in when it does not use Unicode. */
export function codePageOf(tag: LanguageTag): string {
  const { language, script = 'Latn' } = new Intl.Locale(tag).maximize();
  const key = script === 'Latn' ? language : script;
  return CODE_PAGES.find(([, keys]) => keys.split(' ').includes(key))?.[0] ?? 'windows-1252';
}
