import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';
import { LANGUAGES } from './src/shared/i18n/languages';

export default defineConfig({
  sourceLocale: 'en',
  locales: LANGUAGES,
  catalogs: [{ path: 'src/locales/{locale}', include: ['src'], exclude: ['src/server'] }],
  // Line numbers would change the catalogues at every edit.
  format: formatter({ lineNumbers: false }),
  orderBy: 'origin',
});
