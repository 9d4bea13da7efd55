import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });

test.each([
  ['src/engine/deck.ts', "import '../formats/save';", 'boundaries/dependencies'],
  ['src/engine/deck.ts', "import 'valibot';", 'no-restricted-imports'],
  ['src/engine/deck.ts', 'export const now = Date.now();', 'no-restricted-globals'],
  ['src/engine/deck.ts', 'export const luck = Math.random();', 'no-restricted-properties'],
  ['src/ui/focus.ts', "export { view } from '../engine/hangman';", 'boundaries/dependencies'],
  ['src/ui/focus.ts', "import '../state/settings';", 'boundaries/dependencies'],
  ['src/features/words/lobby.tsx', "import '../home/cabinet';", 'boundaries/dependencies'],
  ['src/engine/letters.ts', "import { view } from './hangman'; view();", 'import/no-cycle'],
])('the linter stops %s from doing %s', { timeout: 120_000 }, async (filePath, code, rule) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toContain(rule);
});
