import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });

test.each([
  ['src/engine/deck.ts', "import '../protocol/schemas';", 'boundaries/dependencies'],
  ['src/engine/deck.ts', "import 'zustand';", 'no-restricted-imports'],
  ['src/engine/deck.ts', 'export const now = Date.now();', 'no-restricted-globals'],
  ['src/engine/deck.ts', 'export const luck = Math.random();', 'no-restricted-properties'],
  ['src/protocol/schemas.ts', "import '../shared/ui/focus';", 'boundaries/dependencies'],
  ['src/shared/ui/focus.ts', "import '@/games/words/no-word';", 'boundaries/dependencies'],
  ['src/games/words/link.ts', "import '@/games/classmates/gallery';", 'boundaries/dependencies'],
  ['src/games/words/link.ts', "import '@/features/home/game-card';", 'boundaries/dependencies'],
  [
    'src/features/home/game-card.tsx',
    "import '@/features/rooms/clocks';",
    'boundaries/dependencies',
  ],
  ['src/features/home/game-card.tsx', "import '@/games/words/no-word';", 'boundaries/dependencies'],
  ['src/records/packs/packs.ts', "import '@/games/words/no-word';", 'boundaries/dependencies'],
  ['src/shared/ui/focus.ts', "import '@/records/packs/packs';", 'boundaries/dependencies'],
  ['src/server/log.ts', "import '@/shared/ui/focus';", 'boundaries/dependencies'],
  ['tests/a.test.ts', "test('it', () => play());", 'no-restricted-syntax'],
  ['tests/a.test.ts', "test.each([1])('it', () => play());", 'no-restricted-syntax'],
  ['tests/a.test.ts', "test('it', () => { expect(1); });", 'no-restricted-syntax'],
])('the linter stops %s from doing %s', { timeout: 120_000 }, async (filePath, code, rule) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toContain(rule);
});
