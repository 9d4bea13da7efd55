// @vitest-environment happy-dom
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { Grid } from '@/records/results/grid';
import { linesOf } from '@/records/results/register';
import { render } from '../../support/render';

const words = Array.from({ length: 50 }, (_, at) => `word${at}`);
const attempts = Array.from({ length: 20 }, (_, at) => ({
  id: `${at}`,
  name: `Pupil ${at}`,
  at,
  marks: ['F', 'N'],
}));
const report = { words, ways: ['spell', 'match'], language: 'en', dueAt: null, attempts };
const { entries } = linesOf(report, []);
const grid = (way) => <Grid {...{ report, entries, way }} hasClass={false} onOpen={() => {}} />;
const rights = () =>
  screen
    .getAllByTestId('pupil')
    .map(({ dataset }) => dataset.right)
    .join('');

test('a long grid ends in the way last chosen, and hides rows that are still in another', async () => {
  const { rerender } = render(grid('spell'));
  await waitFor(() => expect(rights()).toBe('1'.repeat(20)), { timeout: 20_000 });
  rerender(grid('match'));
  expect(document.querySelector('[data-stale=true]').dataset.row).toBe(`${rights().indexOf('1')}`);
  rerender(grid('spell'));
  rerender(grid('match'));
  await waitFor(() => expect(rights()).toBe('0'.repeat(20)), { timeout: 20_000 });
  expect(screen.getByRole('grid').getAttribute('aria-busy')).toBe('false');
});

test('the arrow keys stay among the pupils’ rows, and Enter opens the cell', () => {
  const onOpen = vi.fn();
  render(<Grid {...{ report, onOpen }} entries={entries.slice(0, 2)} way="spell" />);
  screen.getAllByRole('rowheader')[1].focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'PageUp', 'ArrowUp', 'Enter'])
    fireEvent.keyDown(document.activeElement, { key });
  expect(onOpen.mock.calls).toEqual([[entries[0], 1]]);
});
