import { expect, test } from 'vitest';
import { loadTranslation } from '../../src/app/load-translation';
import { LANGUAGES } from '../../src/engine/languages';

const english = Object.values(import.meta.glob('../../src/**/messages.ts', { eager: true }));
const tables = english.flatMap(({ en = {} }) => Object.keys(en)).sort();

test.each(LANGUAGES.filter((code) => code !== 'en'))(
  '%s has every table, and no two folders give a table the same name',
  async (language) => {
    expect(tables).toContain('wakeUp');
    expect(Object.keys(await loadTranslation(language)).sort()).toEqual(tables);
  },
);
