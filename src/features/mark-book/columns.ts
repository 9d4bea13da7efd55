import { groupBy } from '@/engine/collections';
import type { Person } from '@/engine/people/people';
import { concerns, type Work } from './work';

export interface Column {
  /** When the first of its works was set. */
  at: number;
  works: Work[];
  /** Which of them each pupil had. */
  byPupil: Map<string, Work>;
}

function mondayOf(at: number): number {
  const date = new Date(at);
  date.setDate(date.getDate() - ((date.getDay() + 6) % 7));
  return date.setHours(0, 0, 0, 0);
}

/** The biggest are placed first, so that one pupil's own homework does not part the groups. */
function sharing(works: Work[], people: Person[]): Column[] {
  const columns: Column[] = [];
  const biggestFirst = works
    .map((work) => ({ work, pupils: people.filter(({ id }) => concerns(work, id)) }))
    .sort((a, b) => b.pupils.length - a.pupils.length);
  for (const { work, pupils } of biggestFirst) {
    // A room in which nobody is matched yet concerns no pupil, but must still be seen.
    if (pupils.length === 0 && !(work.report.kind === 'room' && work.toMatch > 0)) continue;
    const { createdAt } = work.report;
    const [nearest] = columns
      .filter(({ byPupil }) => !pupils.some(({ id }) => byPupil.has(id)))
      .sort((a, b) => Math.abs(a.at - createdAt) - Math.abs(b.at - createdAt));
    const column: Column = nearest ?? { at: createdAt, works: [], byPupil: new Map() };
    if (!nearest) columns.push(column);
    column.at = Math.min(column.at, createdAt);
    column.works.push(work);
    for (const { id } of pupils) column.byPupil.set(id, work);
  }
  return columns;
}

/** The newest first. Homework of one week shares a column as long as no pupil had two of them. */
export function columnsOf(works: Work[], people: Person[]): Column[] {
  const weeks = groupBy(works, ({ report: { kind, id, createdAt } }) =>
    kind === 'room' ? id : mondayOf(createdAt),
  );
  const columns = [...weeks.values()].flatMap((week) => sharing(week, people));
  for (const column of columns) column.works.sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
  return columns.sort((a, b) => b.at - a.at);
}

/** With its groups, unless the title has them already. */
export function nameOf({ report: { groups = [], title } }: Work): string {
  const isNamed = groups.every((group) => title.split(' ').includes(group));
  return isNamed ? title : `${groups.join(', ')}: ${title}`;
}
