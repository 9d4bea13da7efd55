import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pairPages } from '@/records/classes/import/pdf/layout';
import type { Page, Picture, Text } from '@/records/classes/import/pdf/page';

type Mark = Text | Picture;

const text = (words: string, x: number, y: number, height = 10): Text => ({
  text: words,
  font: 'sans',
  x,
  y,
  width: (words.length * height) / 2,
  height,
});

const picture = (look: string, x: number, y: number, width = 60, height = 75): Picture => ({
  look,
  blank: look === 'blank',
  x,
  y,
  width,
  height,
});

const page = (...marks: (Mark | Mark[])[]): Page => ({
  width: 612,
  height: 792,
  texts: marks.flat().filter((mark) => 'text' in mark),
  pictures: marks.flat().filter((mark) => 'look' in mark),
});

const read = (...pages: Page[]) =>
  pairPages(pages).map((entry) => [entry.name, entry.picture?.look ?? null]);

/** Where the name starts, from the corner of its picture. */
const OFFSETS = { below: [0, 78], above: [0, -13], right: [66, 30], left: [-66, 30] };
type Side = keyof typeof OFFSETS;
type Row = (string | null)[];

/** Three to a row, and so tight that each name is close to two pictures. */
function grid(side: Side, people: Row[]): Mark[] {
  const [dx, dy] = OFFSETS[side];
  return people.flatMap(([name, look], at) => {
    const [x, y] = [90 + 160 * (at % 3), 140 + 94 * Math.floor(at / 3)];
    return [look ? picture(look, x, y) : [], name ? text(name, x + dx, y + dy) : []].flat();
  });
}

const NAMES = ['Ana García', 'Wei Li', 'Kim, Ethan', 'Ivy Stone', 'Max Weber', 'Uma Rao', 'Bo Ek'];
const PEOPLE: Row[] = NAMES.map((name, at) => [name, `photo ${at}`]);
const showing = (look: string | null, ...places: number[]): Row[] =>
  PEOPLE.map(([name, own], at) => [name, places.includes(at) ? look : own]);
const HEADER = [
  picture('logo', 90, 20, 50, 50),
  text('Marine Biology', 150, 30, 20),
  text('Helen Park', 90, 74),
];

describe.each(Object.keys(OFFSETS) as Side[])('with the name %s', (side) => {
  test.each([
    ['everyone pictured', PEOPLE, PEOPLE],
    ['people with no picture', showing(null, 0, 4, 6), showing(null, 0, 4, 6)],
    ['a blank', showing('blank', 1), showing(null, 1)],
    ['a repeated placeholder', showing('owl', 1, 5), showing(null, 1, 5)],
    ['a picture with no name', PEOPLE.with(4, [null, 'who']), PEOPLE.with(4, [null, 'who'])],
  ])('%s', (_, printed, expected) => {
    expect(read(page(HEADER, grid(side, printed)))).toEqual(expected);
  });

  test('several pages with a logo and a running foot', () => {
    const pages = [PEOPLE.slice(0, 6), PEOPLE.slice(6)].map((part) =>
      page(HEADER, grid(side, part), text('Riverside High', 90, 760)),
    );
    expect(read(...pages)).toEqual(PEOPLE);
  });

  test('the order of drawing does not matter', () => {
    const marks = grid(side, showing(null, 4));
    fc.assert(
      fc.property(fc.shuffledSubarray(marks, { minLength: marks.length }), (shuffled) => {
        expect(read(page(shuffled))).toEqual(showing(null, 4));
      }),
      { numRuns: 25 },
    );
  });
});

test('a page break between pictures and the names below them', () => {
  const marks = grid('below', PEOPLE.slice(0, 6));
  const cut = marks.filter(({ y }) => y > 300).map((mark) => ({ ...mark, y: 40 }));
  const first = page(marks.filter(({ y }) => y < 300));
  expect(read(first, page(cut, grid('below', PEOPLE.slice(6))))).toEqual(PEOPLE);
});

test('a page break between names and the pictures below them', () => {
  const marks = grid('above', PEOPLE.slice(0, 6));
  const cut = marks.filter(({ y }) => y > 230).map((mark) => ({ ...mark, y: 40 }));
  const first = page(marks.filter(({ y }) => y < 230));
  expect(read(first, page(cut, grid('above', PEOPLE.slice(6))))).toEqual(PEOPLE);
});

test('a name may wrap, and a subject under it is only caption', () => {
  const cells = [...NAMES.map((name) => [name]), ['María del Carmen', 'Fernández Vega']];
  const marks = cells.flatMap((lines, at) => {
    const [x, y] = [50 + 130 * (at % 4), 100 + 150 * Math.floor(at / 4)];
    const caption = [...lines, 'Fine Arts'].map((line, row) => text(line, x, y + 78 + 12 * row));
    return [picture(`photo ${at}`, x, y), ...caption];
  });
  const entries = pairPages([page(marks)]);
  expect(entries.map(({ name }) => name)).toEqual(cells.map((lines) => lines.join(' ')));
  expect(entries[0].caption).toEqual(['Ana García', 'Fine Arts']);
});

test.each([
  ['Major|Student', 'Fine Arts|Ana García', 'Biology|Wei Li', 'History|Bo Ek'],
  ['Nombre|Apellidos', 'Ana|García', 'Wei|Li', 'Bo|Ek'],
])('a table headed %s', (headings, ...rows) => {
  const cells = (row: string, y: number) =>
    row.split('|').map((cell, at) => text(cell, 130 + 150 * at, y));
  const marks = rows.flatMap((row, at) => cells(row, 150 + 80 * at));
  const pictures = [picture('ana', 50, 120), picture('bo', 50, 280)];
  const found = read(page(cells(headings, 100), marks, pictures));
  expect(found.map(([name, look]) => [name?.split(', ').reverse().join(' '), look])).toEqual([
    ['Ana García', 'ana'],
    ['Wei Li', null],
    ['Bo Ek', 'bo'],
  ]);
});

test('a picture midway between two names goes to neither', () => {
  const marks = [text('Wei Li', 90, 187), picture('who', 90, 200), text('Bo Ek', 90, 278)];
  expect(read(page(marks)).filter(([name, look]) => name && look)).toEqual([]);
});

test('a list with no pictures gives its names, and a scanned page nothing', () => {
  const list = NAMES.map((name, at) => text(name, 90, 140 + 14 * at));
  expect(read(page(HEADER, list))).toEqual(NAMES.map((name) => [name, null]));
  expect(read(page(picture('scan', 0, 0, 612, 792)))).toEqual([]);
});

test('on any pages, a picture is given out once at most', () => {
  const [place, size] = [fc.nat(600), fc.nat(120)];
  const words = fc.oneof(fc.constantFrom(...NAMES, 'Name', 'Apellidos'), fc.string());
  const mark = fc.oneof(
    fc.tuple(words, place, place, fc.nat(14)).map((values) => text(...values)),
    fc.tuple(fc.string(), place, place, size, size).map((values) => picture(...values)),
  );
  const pages = fc.array(fc.array(mark, { maxLength: 40, size: 'max' }), { maxLength: 3 });
  fc.assert(
    fc.property(pages, (marks) => {
      const looks = read(...marks.map((some) => page(some))).flatMap(([, look]) => look ?? []);
      expect(new Set(looks).size).toBe(looks.length);
    }),
    { numRuns: 300 },
  );
});
