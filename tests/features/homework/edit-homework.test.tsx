// @vitest-environment happy-dom
import { act, configure, fireEvent, screen, waitFor } from '@testing-library/react';
import { Suspense } from 'react';
import { expect, test, vi } from 'vitest';
import { Route } from 'wouter';
import { newClass, newPerson, splitName } from '@/engine/people/people';
import { databaseIn } from '../../support/device';

configure({ asyncUtilTimeout: 10_000 });
vi.resetModules();
vi.doMock('@/shared/storage/database', () => databaseIn(new Map()));
vi.doMock('@/records/copies/after-save', () => ({ noteSave() {} }));
const { EditHomeworkScreen } = await import('@/features/homework/setting/edit-homework-screen');
const { classFormat } = await import('@/records/classes/class-record');
const { changeRecords, readRecords } = await import('@/records/document/records');
const { correctHomework } = await import('@/records/homework/corrections');
const { readHomework } = await import('@/records/homework/homework');
const { placedEntries } = await import('@/records/homework/homework-record');
const { setHomework } = await import('@/records/homework/set-homework');
const { changeReport } = await import('@/records/results/reports');
const { render } = await import('../../support/render');

/** Opens Edit on new homework for 3C. */
async function editing(label, attempts = []) {
  const schoolClass = newClass('c', '3C', [newPerson('ada', splitName('Ada'))]);
  await changeRecords((records) => records.put(classFormat, schoolClass));
  const id = await setHomework({
    ...{ title: 'Sea', label, setAt: Date.now(), dueAt: null, ways: ['spell'], supports: {} },
    list: { language: 'en', entries: [{ word: 'otter', hint: '' }] },
    audience: { classId: 'c', groups: null, personIds: [] },
    adjustments: [],
  });
  await changeReport(id, () => ({ attempts }));
  history.replaceState(null, '', `/homework/${id}/edit`);
  render(
    <Suspense>
      <Route path="/homework/:id/edit" component={EditHomeworkScreen} />
    </Suspense>,
  );
  await screen.findByRole('textbox', { name: 'Title' });
  return async () => (await readRecords((all) => readHomework(all, [id])))[0];
}

const save = async () => fireEvent.click(await screen.findByRole('button', { name: 'Save' }));

test('a new title leaves the words and date that were changed elsewhere meanwhile', async () => {
  const stored = await editing('two tabs');
  fireEvent.change(screen.getByLabelText('Title'), { target: { value: 'Ocean' } });
  const { homework } = await stored();
  const entries = [...placedEntries(homework.assignment), { entry: { word: 'crab', hint: '' } }];
  await act(() => correctHomework(homework, { entries, dueAt: Date.now() }));
  await screen.findByDisplayValue('crab');
  await save();
  await waitFor(async () => expect((await stored()).report.title).toBe('Ocean'));
  expect((await stored()).report).toMatchObject({ dropped: [], dueAt: expect.any(Number) });
});

test('homework with results cannot be taken from its class', async () => {
  const stored = await editing('results', [{ id: 'a', name: 'Ada', at: 1, marks: ['F'] }]);
  fireEvent.click(screen.getByRole('checkbox', { name: '3C' }));
  await save();
  await screen.findByText('Choose whom each list is for.');
  expect((await stored()).report.classId).toBe('c');
});
