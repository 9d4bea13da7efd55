import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { groupsOf } from '@/engine/people/groups';
import { shownName, type Person } from '@/engine/people/people';
import { byName } from '@/records/document/records';
import { namesToMatch } from '@/records/results/wording';
import { localDate } from '@/shared/browser/clock';
import { columnsOf, nameOf, type Column } from './columns';
import { standingOf, totalOf, type Score, type Standing, type Work } from './work';

export interface BookRow extends Score {
  id: string;
  name: string;
  groups: string;
}

/** What the grid, the paper and the CSV all show. */
export interface Book {
  rows: BookRow[];
  columns: Column[];
  now: number;
}

export interface Cell {
  standing: Standing;
  work?: Work;
  score?: Score;
}

export function bookOf(works: Work[], people: Person[], now: number): Book {
  const rows = people.map((person) => ({
    id: person.id,
    name: shownName(person),
    groups: groupsOf(person).join(', '),
    ...totalOf(works, person.id),
  }));
  return { rows: byName(rows), columns: columnsOf(works, people), now };
}

export function cellOf({ byPupil }: Column, id: string, now: number): Cell {
  const work = byPupil.get(id);
  return work
    ? { work, standing: standingOf(work, id, now), score: work.results.get(id) }
    : { standing: 'not-set' };
}

export const STANDING_NAMES = {
  done: msg`Right first time`,
  late: msg`Late`,
  missing: msg`Missing`,
  'not-due': msg`Not yet due`,
  'not-set': msg`Not set, or did not play`,
};

const SIGNS = { done: '', late: '*', missing: '×', 'not-due': '…', 'not-set': '–' };

export const signOf = ({ standing, score }: Cell): string =>
  (score ? `${score.right}/${score.asked}` : '') + SIGNS[standing];

export function toMatchIn(works: Work[], i18n: I18n): string {
  const names = works.reduce((sum, { toMatch }) => sum + toMatch, 0);
  return namesToMatch(names, i18n);
}

/** Two numbers for a score, as a spreadsheet takes `8/10` for a date. The oldest comes first. */
export function bookRows({ rows, columns, now }: Book, i18n: I18n): (string | number)[][] {
  const inOrder = [...columns].reverse();
  const [right, asked] = [i18n.t(STANDING_NAMES.done), i18n.t(msg`Asked`)];
  const headings = inOrder.flatMap(({ at, works }) => {
    const toMatch = toMatchIn(works, i18n);
    const name = `${localDate(at)} ${works.map(nameOf).join(' / ')}${toMatch && ` (${toMatch})`}`;
    return [right, asked, i18n.t(msg`Notes`)].map((part) => `${name} · ${part}`);
  });
  const cellsOf = (id: string): (string | number)[] =>
    inOrder.flatMap((column) => {
      const { standing, score, work } = cellOf(column, id, now);
      const notes = [
        standing !== 'done' && i18n.t(STANDING_NAMES[standing]),
        work && column.works.length > 1 && nameOf(work),
      ];
      return [score?.right ?? '', score?.asked ?? '', notes.filter(Boolean).join(' · ')];
    });
  return [
    [i18n.t(msg`Pupil`), i18n.t(msg`Groups`), right, asked, ...headings],
    ...rows.map((row) => [row.name, row.groups, row.right, row.asked, ...cellsOf(row.id)]),
  ];
}
