import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** Drawings keep their left and right in every language. */
const DRAWINGS =
  /^games\/wake-up\/(art|classroom|second-term)\/|\/(figures|confetti|classroom\/(blackboard|pupils))/;
const SIDED =
  /^\s*((margin|padding|border)-(\w+-)?(left|right)|(left|right): (?!50%)|(text-align|float): (left|right)).*/gm;

test('layouts follow the direction of the language', () => {
  const sheets = readdirSync('src', { recursive: true }).filter(
    (path) => path.endsWith('.css') && !DRAWINGS.test(path),
  );
  expect(sheets.length).toBeGreaterThan(50);
  const sided = sheets.flatMap((path) =>
    (readFileSync(`src/${path}`, 'utf8').match(SIDED) ?? []).map((line) => path + line),
  );
  expect(sided).toEqual([]);
});
