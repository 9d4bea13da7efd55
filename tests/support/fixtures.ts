import { readFileSync } from 'node:fs';
import fc from 'fast-check';

export const fixturePath = (key, version = 1) => `tests/fixtures/formats/${key}-${version}.json`;

/** What a released version of a format looks like, written by that release. */
export const fixture = (key, version) =>
  JSON.parse(readFileSync(fixturePath(key, version), 'utf8'));

function pathsIn(value) {
  const inside = typeof value === 'object' && value ? Object.entries(value) : [];
  return inside.flatMap(([key, child]) => [[key], ...pathsIn(child).map((path) => [key, ...path])]);
}

const odd = fc.oneof(
  fc.constantFrom(undefined, null, -1, 0, 0.5, 99, 2 ** 53 - 1, '', '<b>', 'constructor', [], {}),
  fc.jsonValue({ maxDepth: 1 }),
);

/** The value with a few of its parts removed or replaced. */
export function damaged(value) {
  const edit = fc.tuple(fc.constantFrom(...pathsIn(value)), odd);
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const copy = structuredClone(value);
    for (const [path, put] of edits) {
      const parent = path.slice(0, -1).reduce((part, key) => part?.[key], copy);
      if (typeof parent === 'object' && parent) parent[path.at(-1)] = structuredClone(put);
    }
    return JSON.parse(JSON.stringify(copy));
  });
}
