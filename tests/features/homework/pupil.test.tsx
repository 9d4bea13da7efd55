// @vitest-environment happy-dom
import { randomBytes } from 'node:crypto';
import { screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HandIn } from '@/features/homework/pupil/hand-in';
import { Playing } from '@/features/homework/pupil/playing';
import { beginAttempt, pupilWork } from '@/features/homework/pupil/pupil-work';
import { sealedOutboxFormat } from '@/shared/boxes/outbox-save';
import { savedStore } from '@/shared/storage/saved-store';
import { fixture } from '../../support/fixtures';
import { render } from '../../support/render';

const homework = {
  id: 'week',
  assignment: fixture('homework-link').state,
  box: { id: 'box', code: 'BCDFGHJK' },
};
const attemptOf = (id, more) => ({
  id,
  homeworkId: homework.id,
  name: id,
  marks: ['F\nF', 'F\nF'],
  sealed: 'c2VhbGVk',
  ...more,
});
const outbox = savedStore(sealedOutboxFormat);

function fillStorage() {
  const kept = localStorage;
  vi.stubGlobal('localStorage', {
    getItem: (key) => kept.getItem(key),
    setItem() {
      throw new DOMException('Full', 'QuotaExceededError');
    },
  });
}

beforeEach(() => {
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
  outbox.update(() => ({ letters: [] }));
});
afterEach(() => vi.unstubAllGlobals());

test('past 100 goes, a tablet drops only those that the server has', () => {
  const oldest = [
    attemptOf('waiting'),
    attemptOf('refused'),
    attemptOf('sent'),
    attemptOf('a link', { homeworkId: 'other' }),
    attemptOf('unfinished', { marks: [], sealed: null }),
  ];
  const later = Array.from({ length: 99 }, (_, at) => attemptOf(`later ${at}`));
  const other = { ...homework, id: 'other', box: null };
  pupilWork.update((save) => ({
    ...save,
    given: [homework, other],
    goes: [...oldest, ...later],
  }));
  const statuses = { waiting: 'waiting', refused: 'no-such-box', sent: 'sent' };
  outbox.update(() => ({
    letters: Object.entries(statuses).map(([id, status]) => ({
      id,
      boxId: 'box',
      sealed: '',
      status,
    })),
  }));
  beginAttempt(homework, 'Ada');
  const save = pupilWork.latest();
  expect(save.goes.slice(0, -100).map(({ id }) => id)).toEqual([
    'waiting',
    'refused',
    'a link',
    'unfinished',
  ]);
  expect(save.given).toContainEqual(other);
});

test.each([
  ['with room', () => {}, /It is kept here/, /cannot save it/],
  ['with storage full', fillStorage, /cannot save it/, /It is kept here/],
])('%s, a waiting result says whether it is kept', (_, prepare, said, unsaid) => {
  prepare();
  render(<HandIn homework={homework} attempt={attemptOf('Ada')} sealed="c2VhbGVk" />);
  expect(screen.getByText(said)).toBeVisible();
  expect(screen.queryByText(unsaid)).toBeNull();
});

test.each([
  ['with room', () => {}, /Your place is kept/],
  ['with storage full', fillStorage, /cannot keep your place/],
])('%s, a pupil is told whether she can stop', (name, prepare, said) => {
  prepare();
  const attempt = attemptOf(name, { marks: ['F\nF'], sealed: null });
  pupilWork.update((save) => ({ ...save, goes: [attempt] }));
  render(<Playing homework={homework} attempt={attempt} way="hangman" back="/" />);
  expect(screen.getByText(said)).toBeVisible();
});

test.each([
  [100, false],
  [2000, true],
])('a result of %i bytes is offered as a file: %s', (bytes, isFile) => {
  const sealed = randomBytes(bytes).toString('base64');
  render(<HandIn homework={{ ...homework, box: null }} attempt={attemptOf('a')} sealed={sealed} />);
  expect(screen.queryByRole('button', { name: 'Save as a file' }) !== null).toBe(isFile);
  expect(screen.getByLabelText('Result link')).toBeDefined();
});
