// @vitest-environment happy-dom
import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { choicesOf } from '@/engine/room/board/board-log';
import { BoardPlayScreen } from '@/features/rooms/board/board-screen';
import { actOnBoard, boardStore } from '@/features/rooms/board/board-store';
import { readRecords } from '@/records/document/records';
import { tallyOf } from '@/records/results/marks';
import { marksOf } from '@/records/results/register';
import { reportFormat } from '@/records/results/report-record';
import { fixture } from '../../support/fixtures';
import { render } from '../../support/render';

vi.mock('@/shared/storage/database', async () =>
  (await import('../../support/device')).databaseIn(new Map()),
);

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

test('with no camera it says why and offers teams, and numbered cards are entered by hand', async () => {
  await open({ id: 'numbered' });
  expect(await screen.findByRole('alert')).toHaveTextContent(/camera/);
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
