import { newPerson } from '@/engine/people/people';

export const DAY = 86_400_000;
/** Noon on a Monday. */
export const MONDAY = new Date(2026, 8, 7, 12).getTime();

export const PEOPLE = [
  ['ada', 'Ada', 'Testwell', 'Red'],
  ['ben', 'Ben', 'Okafor', 'Red'],
  ['cy', 'Cy', 'Marsh', 'Red'],
  ['sam', 'Sam', 'Hill', 'Blue'],
  ['sam2', 'Sam', 'Tran', 'Blue'],
].map(([id, given, family, group]) => newPerson(id, { given, family, group }));

export const RED = { groups: ['Red'], pupilIds: ['ada', 'ben', 'cy'] };
export const BLUE = { groups: ['Blue'], pupilIds: ['sam', 'sam2'] };

/** The marks of someone who has the first so many right. */
export const scoring = (right, of = 10) =>
  Array.from({ length: of }, (_, at) => (at < right ? 'F' : 'N\toops')).join('\n');

/** A homework set `day` days after MONDAY and due four later. `scores` are out of ten, by pupil. */
export function reportOn(day, scores = {}, rest = {}) {
  const createdAt = MONDAY + day * DAY;
  const attempts = Object.entries(scores).map(([personId, right]) => ({
    id: personId,
    name: personId,
    personId,
    at: createdAt + DAY,
    marks: [scoring(right)],
  }));
  return {
    id: `${rest.groups ?? 'all'}-${day}`,
    kind: 'homework',
    title: `List ${day}`,
    createdAt,
    dueAt: createdAt + 4 * DAY,
    classId: 'c',
    language: 'en',
    words: 'otter badger weasel heron squirrel hedgehog salmon beetle sparrow ferret'.split(' '),
    ways: ['spell'],
    attempts,
    dropped: [],
    accepted: [],
    ...rest,
  };
}
