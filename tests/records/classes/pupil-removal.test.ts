import { expect, test } from 'vitest';
import { newClass, newPerson, splitName } from '@/engine/people/people';
import { classFormat, photoFormat } from '@/records/classes/class-record';
import { practiceFormat } from '@/records/classes/practice-record';
import { removeFromDocument } from '@/records/classes/pupil-removal';
import { turnsFormat } from '@/records/classes/turns-record';
import { recentlyDeleted } from '@/records/document/deleted';
import { homeworkFormat } from '@/records/homework/homework-record';
import { slipsFormat } from '@/records/pupils/slips-record';
import { linesOf } from '@/records/results/register';
import { NO_RESULTS, reportFormat } from '@/records/results/report-record';
import { newDevice } from '../../support/documents';
import { fixture } from '../../support/fixtures';
import { backUp, contentsOf, DAY, get, join, photoOf, photosOn, put } from '../document/support';

const person = (id, name, more) => newPerson(id, { ...splitName(name), ...more });
const her = person('p1', 'Sam Quillfeather', { nickname: 'Zuzu', photoId: 'photo-her' });
const people = [her, person('p2', 'Sam Lee'), person('p3', 'Bo Li')];
const attempt = (id, name, more) => ({ id, name, at: 1, marks: ['F'], ...more });
const reportOf = (id, ...attempts) => ({
  ...fixture('reports', 2).state,
  ...NO_RESULTS,
  ...{ id, classId: 'c', words: ['otter'], pupilIds: ['p1', 'p2', 'p3'], attempts },
});
const slip = (personId) => ({ ...fixture('class-slips').state.slips[1], personId });
const memory = (personId) => ({ ...fixture('practice', 2).state.memories[0], personId });

async function withClass() {
  const clock = { now: 100 * DAY };
  const device = newDevice(clock);
  await put(device, photoFormat, photoOf('her'));
  await put(device, classFormat, {
    ...newClass('c', '7B', people),
    beforeEdits: [her],
    arrivals: [person('a1', 'Sam Quillfeather'), person('a2', 'Bo Li')],
  });
  const bySlip = attempt('1', 'Zuzu', { personId: 'p1' });
  await put(device, reportFormat, reportOf('r1', bySlip, attempt('2', 'Bo Li')));
  const oldSlip = attempt('5', 'Zuzu', { personId: null, hasOldSlip: true });
  await put(
    device,
    reportFormat,
    reportOf('r2', attempt('3', 'sam quillfeather'), attempt('4', 'Sam'), oldSlip),
  );
  const adjustment = (personId) => ({ personId, most: 1, supports: {}, hintColumn: null });
  const homework = { ...fixture('homework', 2).state, id: 'r1' };
  await put(device, homeworkFormat, { ...homework, adjustments: ['p1', 'p2'].map(adjustment) });
  const matches = [{ of: 'name zuzuq', personId: 'p1' }];
  await put(device, slipsFormat, { id: 'c', slips: [slip('p1'), slip('p2')], matches });
  await put(device, practiceFormat, { id: 'c', memories: ['p1', 'p2'].map(memory), goal: null });
  await put(device, turnsFormat, { ...fixture('class-turns').state, id: 'c', asked: ['p1', 'p3'] });
  const remove = (id) => device.change((document) => removeFromDocument(document, 'c', id));
  return { device, clock, remove };
}

const attemptsOn = async (device) =>
  (await device.change((document) => document.all(reportFormat))).flatMap(({ attempts }) =>
    attempts.map(({ id }) => id),
  );
const textOf = async (device) =>
  (await backUp(device)).map(({ history }) => Buffer.from(history).toString()).join();
const HER = /quillfeather|zuzu/i;

test('she goes with all that is hers, and what may be hers falls to nobody else', async () => {
  const { device, remove } = await withClass();
  await remove('p1');
  expect(JSON.stringify(await contentsOf(device))).not.toMatch(HER);
  expect(await attemptsOn(device)).toEqual(['2', '4']);
  const { entries } = linesOf(await get(device, reportFormat, 'r2'), people.slice(1));
  expect(entries.map((line) => line.person)).toEqual([null]);
  const { slips } = await get(device, slipsFormat, 'c');
  expect(slips.map(({ replacedAt }) => replacedAt !== null)).toEqual([true, false]);
  expect((await get(device, classFormat, 'c')).arrivals).toHaveLength(1);
  expect((await get(device, homeworkFormat, 'r1')).adjustments).toMatchObject([{ personId: 'p2' }]);
});

test('she is one thing to bring back, on any device, and brings only her own', async () => {
  const { device, clock, remove } = await withClass();
  await remove('p1');
  await remove('p3');
  clock.now += 29 * DAY;
  const other = newDevice(clock);
  await join(device, other);
  const deleted = await other.change(recentlyDeleted);
  expect(deleted.map(({ name }) => name)).toEqual(['Sam Quillfeather', 'Bo Li']);
  await other.change((document) => document.bringBack(deleted[0].path, deleted[0].row));
  await join(device, other);
  clock.now += 2 * DAY;
  await device.change((document) => document.tidy());

  expect(await attemptsOn(device)).toEqual(['1', '3', '4', '5']);
  expect((await get(device, reportFormat, 'r1')).pupilIds).toEqual(['p1', 'p2']);
  expect(await get(device, classFormat, 'c')).toMatchObject({
    people: people.slice(0, 2),
    beforeEdits: [her],
    arrivals: [{ id: 'a1' }],
  });
  expect((await get(device, slipsFormat, 'c')).matches).toHaveLength(1);
  expect((await get(device, homeworkFormat, 'r1')).adjustments).toHaveLength(2);
  expect((await get(device, practiceFormat, 'c')).memories).toHaveLength(2);
  expect((await get(device, turnsFormat, 'c')).asked).toEqual(['p1']);
  expect(await photosOn(device)).toEqual(['photo-her']);
});

test('after 30 days no history has her name', async () => {
  const { device, clock, remove } = await withClass();
  await remove('p1');
  expect(await textOf(device)).toMatch(HER);
  clock.now += 30 * DAY;
  await device.change((document) => document.tidy());
  expect(await textOf(device)).not.toMatch(HER);
  expect(await photosOn(device)).toEqual([]);
  expect((await get(device, slipsFormat, 'c')).slips).toEqual([slip('p2')]);
  expect((await get(device, reportFormat, 'r1')).pupilIds).toEqual(['p2', 'p3']);
});
