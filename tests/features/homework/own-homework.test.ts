import { afterEach, expect, test, vi } from 'vitest';
import { newClass, newPerson, splitName } from '@/engine/people/people';
import { likelyAudiences } from '@/features/homework/setting/last-choices';
import { serve } from '../../server/support/serve';
import { connectTo, databaseIn } from '../../support/device';

const DAY = 86_400_000;
const SECRET = 'ab'.repeat(32);
const person = (id, group) => newPerson(id, { ...splitName(id), group });
const CLASS = newClass('c', '3C', [person('Ada', 'Red'), person('Bo', 'Blue')]);
const forGroup = (name) => ({ classId: 'c', groups: [name], personIds: [] });

afterEach(() => vi.useRealTimers());

/** A teacher and Ada, who has opened her slip, with a server between them. */
async function school() {
  vi.resetModules();
  vi.useFakeTimers({ toFake: ['Date'] });
  const stored = new Map();
  vi.doMock('@/shared/storage/database', () => databaseIn(stored));
  vi.doMock('@/shared/browser/server', async (real) => ({ ...(await real()), hasServer: true }));
  vi.doMock('@/records/copies/after-save', () => ({ noteSave() {} }));
  vi.doMock('@/shared/boxes/secrets', () => ({
    teacherSecret: () => SECRET,
    allSecrets: () => [SECRET],
  }));
  connectTo(await serve());
  const { changeRecords, readRecords } = await import('@/records/document/records');
  const { classFormat } = await import('@/records/classes/class-record');
  const { slipsFormat } = await import('@/records/pupils/slips-record');
  const { homeworkFormat } = await import('@/records/homework/homework-record');
  const { makeSlips } = await import('@/records/pupils/slips');
  const { setHomework } = await import('@/records/homework/set-homework');
  const { correctHomework } = await import('@/records/homework/corrections');
  const { tellPupils } = await import('@/records/homework/pupil-lists');
  const { recoverHomework } = await import('@/features/homework/collecting/recovery');
  const { fetchOwnHomework, listedFor } = await import('@/features/homework/pupil/own-homework');
  const { pupilWork } = await import('@/features/homework/pupil/pupil-work');

  await changeRecords((records) => records.put(classFormat, CLASS));
  await makeSlips('c', CLASS.people);
  const { slips } = await readRecords((records) => records.get(slipsFormat, 'c'));
  const ada = { id: 'ada', slips: slips.filter(({ personId }) => personId === 'Ada') };
  return {
    set: (title, more) =>
      setHomework({
        ...{ title, label: title, setAt: Date.now(), dueAt: null, ways: ['spell'], supports: {} },
        list: { language: 'en', entries: [{ word: 'otter', hint: '' }] },
        audience: forGroup('Red'),
        adjustments: [],
        ...more,
      }),
    correct: async (id, correction) =>
      correctHomework(await readRecords((records) => records.get(homeworkFormat, id)), correction),
    async adaSeesAfter(days) {
      vi.setSystemTime(Date.now() + days * DAY);
      await tellPupils();
      await fetchOwnHomework(ada);
      const titles = (all) => all.map(({ assignment }) => assignment.title).sort();
      const work = pupilWork.latest();
      return {
        listed: titles(listedFor(work, 'ada', Date.now())),
        closed: titles(work.given.filter(({ assignment }) => assignment.isClosed)),
      };
    },
    report: (id) => stored.get(`reports/${id}`).state,
    async recoverAll() {
      stored.clear();
      await recoverHomework();
      const all = await readRecords((records) => records.all(homeworkFormat));
      return all.map(({ assignment }) => assignment.title);
    },
  };
}

test('she finds her group’s homework from the day that it opens', async () => {
  const { set, adaSeesAfter } = await school();
  await set('Now');
  await set('Later', { opensAt: Date.now() + 3 * DAY });
  await set('Not hers', { audience: forGroup('Blue') });
  expect(await adaSeesAfter(0)).toEqual({ listed: ['Now'], closed: [] });
  expect(await adaSeesAfter(4)).toEqual({ listed: ['Later', 'Now'], closed: [] });
});

test('homework is closed to her when the teacher closes it, and not when it is long overdue', async () => {
  const { set, correct, adaSeesAfter } = await school();
  await set('Overdue', { dueAt: Date.now() + DAY });
  const id = await set('Closed');
  await adaSeesAfter(0);
  await correct(id, { isClosed: true });
  expect(await adaSeesAfter(0)).toEqual({ listed: ['Overdue'], closed: ['Closed'] });
  expect(await adaSeesAfter(16)).toEqual({ listed: [], closed: ['Closed'] });
});

test('homework that has passed to one pupil does not keep later homework from being recovered', async () => {
  const { set, correct, recoverAll } = await school();
  await correct(await set('First'), { audience: { classId: 'c', groups: [], personIds: ['Ada'] } });
  await set('Second');
  expect(await recoverAll()).toEqual(['Second']);
});

test('a second try with other choices replaces the first, unless that has results', async () => {
  const { set, report, adaSeesAfter, recoverAll } = await school();
  const list = { language: 'en', entries: [{ word: 'crab', hint: '' }] };
  const id = await set('First', { label: 'form', audience: forGroup('Blue') });
  await set('Second', { label: 'form', list });
  expect(report(id)).toMatchObject({ title: 'Second', words: ['crab'], pupilIds: ['Ada'] });

  report(id).attempts.push({ id: 'a', name: 'Ada', at: 1, marks: ['F'] });
  await set('Third', { label: 'form' });
  expect(report(id).words).toEqual(['crab']);
  expect((await adaSeesAfter(0)).listed).toEqual(['Second']);
  expect(await recoverAll()).toEqual(['Second']);
});

const earlier = ['Blue', 'Red'].map((group, at) => ({
  homework: { packId: group, assignment: { setAt: 9 - at } },
  report: { classId: 'c', groups: [group] },
}));

test.each([
  ['named after groups', ['blue words', 'Red (2)'], [['Blue'], ['Red']]],
  ['as many as last time', ['Hard', 'Easy'], [['Red'], ['Blue']]],
  ['fewer than last time', ['Hard'], [[]]],
  ['with a group’s name inside a word', ['Credits'], [[]]],
])('lists %s start with their likely groups', (_, names, groups) =>
  expect(likelyAudiences(names, [CLASS], earlier)).toEqual(groups.map((own) => own.map(forGroup))),
);

test('a pupil who has changed group leaves its next homework, and one who was added to it stays', () => {
  const moved = newClass('c', '3C', [
    person('Ada', 'Blue'),
    person('Bo', 'Red'),
    person('Cy', 'Choir'),
  ]);
  const [blue, red] = earlier;
  const before = [blue, { ...red, report: { ...red.report, pupilIds: ['Ada', 'Bo', 'Cy'] } }];
  expect(likelyAudiences(['Hard', 'Easy'], [moved], before)).toEqual([
    [{ ...forGroup('Red'), personIds: ['Cy'] }],
    [forGroup('Blue')],
  ]);
});

test('a list set from a class’s page starts with that class, and not with the last', () =>
  expect(likelyAudiences(['Red'], [CLASS, newClass('d', '4D', [])], earlier, 'd')).toEqual([
    [{ classId: 'd', groups: null, personIds: [] }],
  ]));
