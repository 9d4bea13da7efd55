// @vitest-environment happy-dom
import { act, fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newClass, newPerson } from '@/engine/people/people';
import { choicesOf } from '@/engine/room/board/board-log';
import { cardsFormat } from '@/records/classes/cards-record';
import { classFormat } from '@/records/classes/class-record';
import { tallyOf } from '@/records/results/marks';
import { marksOf } from '@/records/results/register';
import { reportFormat } from '@/records/results/report-record';
import { guardSecondPresses } from '@/shared/play/second-press';
import { databaseIn } from '../../support/device';
import { fixture } from '../../support/fixtures';

vi.resetModules();
vi.doMock('@/shared/storage/database', () => databaseIn(new Map()));
const { BoardPlayScreen } = await import('@/features/rooms/board/board-screen');
const { actOnBoard, boardStore } = await import('@/features/rooms/board/board-store');
const { changeRecords, readRecords } = await import('@/records/document/records');
const { render } = await import('../../support/render');

const { game: SAVED } = fixture('board').state;
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const reveal = () => act(() => actOnBoard({ type: 'reveal' }));

/** At the first question, with no class. */
async function open(change) {
  boardStore.start({
    ...SAVED,
    plan: { ...SAVED.plan, classId: null, reportClassId: null },
    log: { ...SAVED.log, players: [1, 2], marked: [] },
    ...{ holders: [], held: {}, away: [], ...change },
  });
  await act(async () => render(<BoardPlayScreen />));
  await screen.findByRole('button', { name: 'Reveal' });
}

test('a team scores by a tap or its number after the reveal, and a second takes it back', async () => {
  await open({ id: 'teams', teams: ['Owls', 'Bees'] });
  press('Owls 0');
  reveal();
  expect(screen.queryByRole('button', { pressed: true })).toBeNull();
  press('Owls 0');
  fireEvent.keyDown(window, { code: 'Digit2' });
  press('Owls 100');
  expect(screen.getByRole('button', { pressed: true })).toHaveAccessibleName('Bees 100');
});

test('a double press gives a team its points, and does not take them back', async () => {
  onTestFinished(guardSecondPresses());
  await open({ id: 'twice', teams: ['Owls', 'Bees'] });
  reveal();
  await userEvent.dblClick(screen.getByRole('button', { name: 'Owls 0' }));
  expect(screen.getByRole('button', { pressed: true })).toHaveAccessibleName('Owls 100');
});

test('at a plain http address it says why and offers teams, and numbered cards are entered by hand', async () => {
  vi.stubGlobal('isSecureContext', false);
  await open({ id: 'numbered' });
  expect(await screen.findByRole('alert')).toHaveTextContent(/plain http/);
  expect(screen.getByRole('link', { name: 'Play in teams' })).toBeVisible();
  press('Card 2: no answer yet');
  press('ABCD'[choicesOf(SAVED.log.rounds[0]).right]);
  expect(screen.getByTestId('answered')).toHaveTextContent(/^1$/);
  reveal();

  const filed = () => readRecords((records) => records.get(reportFormat, 'numbered'));
  await expect.poll(filed).toMatchObject({ title: 'Sea · On the board', classId: null });
  const report = await filed();
  expect(report.attempts.map((one) => [one.name, tallyOf(marksOf(report, one, 'pick'))])).toEqual([
    ['Card 2', { right: 1, asked: 1 }],
  ]);
});

test('a pupil who joins the class in mid-game is seated, and one who is removed takes no place', async () => {
  const holders = [1, 2].map((card) => ({ card, personId: `p${card}` }));
  const people = Object.entries({ p2: 'Ben', p3: 'Cy' }).map(([id, given]) =>
    newPerson(id, { given }),
  );
  await changeRecords(async (records) => {
    await records.put(classFormat, newClass('c', '3B', people));
    await records.put(cardsFormat, {
      id: 'c',
      claims: holders.map((one) => ({ ...one, givenAt: 1 })),
    });
  });
  const [first, second] = SAVED.log.rounds.map((round) => choicesOf(round).right);
  const log = { ...SAVED.log, players: [1, 2], marked: [{ 1: first }] };
  await open({ id: 'joined', plan: SAVED.plan, holders, log, held: { 1: second } });

  fireEvent.click(await screen.findByRole('button', { name: 'Cy: no answer yet' }));
  press('ABCD'[second]);
  expect(screen.getByTestId('answered')).toHaveTextContent(/^1$/);
  reveal();
  act(() => actOnBoard({ type: 'next' }));
  expect(await screen.findByText('Well done, Cy!', {}, { timeout: 10_000 })).toBeVisible();
  const report = await readRecords((records) => records.get(reportFormat, 'joined'));
  expect(
    report.attempts.map((one) => [one.personId, tallyOf(marksOf(report, one, 'pick'))]),
  ).toEqual([['p3', { right: 1, asked: 1 }]]);
});

test('Play again seats a pupil who was away on the day of the last game', async () => {
  const holders = [
    { card: 2, personId: 'p2' },
    { card: 3, personId: 'p3' },
  ];
  const people = holders.map(({ personId }) => newPerson(personId, { given: personId }));
  await changeRecords((records) => records.put(classFormat, newClass('d', '3C', people)));
  const plan = { ...SAVED.plan, classId: 'd', reportClassId: null, packId: 'starter-space' };
  const log = { ...SAVED.log, players: [2, 3], marked: [] };
  await open({ id: 'yesterday', plan, holders, log, away: [2] });
  act(() => actOnBoard({ type: 'end' }));
  fireEvent.click(await screen.findByRole('button', { name: 'Play again' }, { timeout: 10_000 }));
  await expect.poll(() => boardStore.latest().game.id).not.toBe('yesterday');
  expect(boardStore.latest().game.away).toEqual([]);
});
