import { expect, test } from 'vitest';
import { newClass, newPerson } from '@/engine/people/people';
import { classFormat } from '@/records/classes/class-record';
import { creditAttempts, matchChild } from '@/records/pupils/credit';
import { proofOf } from '@/records/pupils/slip-key';
import { slipsFormat } from '@/records/pupils/slips-record';
import { asMarked } from '@/records/results/marked';
import { linesOf } from '@/records/results/register';
import { NO_RESULTS, reportFormat } from '@/records/results/report-record';
import { newDevice } from '../../support/documents';
import { get, put } from '../document/support';

const PEOPLE = ['Sam Hill', 'Sam Vale', 'Mario Rossi', 'Amelia Stone'].map((name) => {
  const [given, family] = name.split(' ');
  return newPerson(name, { given, family });
});
const [OLD, NEW, STRANGE, PUBLIC] = ['1', '2', '3', '4'].map((digit) => digit.repeat(64));
const REPLACED_AT = 1000;

async function teacher() {
  const device = newDevice();
  await put(device, classFormat, newClass('c', '3C', PEOPLE));
  const slip = (key, number, replacedAt) => ({
    personId: 'Sam Hill',
    number,
    code: '',
    key,
    replacedAt,
  });
  await put(device, slipsFormat, {
    id: 'c',
    matches: [],
    slips: [slip(OLD, 0, REPLACED_AT), slip(NEW, 1, null)],
  });
  async function handIn(id, ...sent) {
    const report = {
      ...NO_RESULTS,
      id,
      kind: 'homework',
      title: '',
      createdAt: 0,
      dueAt: null,
      classId: 'c',
      language: 'en',
      words: [],
      ways: [],
    };
    const all = sent.map(([name, child, { keys = [], nth, arrivedAt } = {}], at) => ({
      ...{ id: `${at}`, name, at, marks: [], arrivedAt },
      sender: { id: child, nth, proofs: keys.map((key) => proofOf(key, PUBLIC)) },
    }));
    const { attempts } = await device.change((document) =>
      creditAttempts(document, report, all, PUBLIC),
    );
    await put(device, reportFormat, { ...report, attempts });
  }
  const lines = async (id) => linesOf(asMarked(await get(device, reportFormat, id)), PEOPLE);
  const whoDid = async (id) =>
    (await lines(id)).entries
      .sort((a, b) => a.attempt.at - b.attempt.at)
      .map(({ person, suggested }) => person?.id ?? `? ${suggested.map((one) => one.id)}`);
  async function say(id, at, personId) {
    const report = await get(device, reportFormat, id);
    await device.change((document) => matchChild(document, report, report.attempts[at], personId));
  }
  return { handIn, lines, whoDid, say };
}

test.each([
  ['her slip, whatever the name', ['Mario Rossi', 'a', { keys: [NEW] }], 'Sam Hill'],
  ['an old slip beside the new one', ['Sam', 'a', { keys: [OLD, NEW] }], 'Sam Hill'],
  ['a slip before it was replaced', ['Sam', 'a', { keys: [OLD], arrivedAt: 999 }], 'Sam Hill'],
  ['a slip after it was replaced', ['Sam Hill', 'a', { keys: [OLD], arrivedAt: 1001 }], '? '],
  ['a replaced slip in a link, whatever its date', ['Sam Hill', 'a', { keys: [OLD] }], '? '],
  ['another teacher’s slip', ['Mario', 'a', { keys: [STRANGE] }], 'Mario Rossi'],
  ['a whole name', ['sam vale', 'a'], 'Sam Vale'],
  ['a near miss', ['Maria', 'a'], '? Mario Rossi'],
  ['a name that two have', ['Sam', 'a'], '? Sam Hill,Sam Vale'],
  ['the second child of a name on one device', ['Mario', 'a', { nth: 2 }], '? Mario Rossi'],
])('%s', async (_, sent, credited) => {
  const { handIn, whoDid, lines } = await teacher();
  await handIn('w', sent);
  expect(await whoDid('w')).toEqual([credited]);
  expect((await lines('w')).missing).toHaveLength(credited.startsWith('?') ? 4 : 3);
});

test('two Sams stay two, and each answer of the teacher’s holds for that child in other weeks', async () => {
  const { handIn, whoDid, lines, say } = await teacher();
  for (const week of ['1', '2']) await handIn(week, ['Sam', 'a'], ['Sam', 'b'], ['Millie', 'c']);
  expect((await lines('2')).pupils).toBe(3);
  await say('2', 0, 'Sam Vale');
  await say('2', 2, 'Amelia Stone');
  await handIn('3', ['Sam', 'a'], ['Sam', 'b'], ['millie', 'on a new phone']);
  for (const week of ['1', '2', '3'])
    expect(await whoDid(week)).toEqual(['Sam Vale', '? Sam Hill,Sam Vale', 'Amelia Stone']);
});
