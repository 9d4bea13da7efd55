import type { Language } from '../engine/languages';
import type { Translation } from '../shared/i18n/translation';

const TRANSLATIONS = import.meta.glob<Translation>('./translations/*.ts', {
  import: 'translation',
});

export async function loadTranslation(language: Language): Promise<Translation> {
  return (await TRANSLATIONS[`./translations/${language}.ts`]?.()) ?? null;
}
