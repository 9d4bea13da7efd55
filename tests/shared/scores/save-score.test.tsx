// @vitest-environment happy-dom
import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test } from 'vitest';
import { BoardTable } from '@/shared/scores/board-table';
import { SaveScore } from '@/shared/scores/save-score';
import { removeScores, saveScore, useScores } from '@/shared/scores/scores';
import { scoresFormat } from '@/shared/scores/scores-save';
import { WaitingScores } from '@/shared/scores/waiting-scores';
import { defaultsOf } from '@/shared/storage/save-format';
import { savedStore } from '@/shared/storage/saved-store';
import { render } from '../../support/render';

const score = { id: 'one', board: 'words/easy', points: 90, tiebreak: 0 };
const field = () => screen.getByRole('textbox', { name: 'Your name' });

beforeEach(() => void savedStore(scoresFormat).update(() => defaultsOf(scoresFormat)));

test('asks for a name, saves once on Enter, keeps markup as text, and offers the name again', async () => {
  const { rerender } = render(<SaveScore score={score} />);
  await userEvent.click(screen.getByRole('button', { name: 'Save score' }));
  expect(screen.getByRole('alert')).toHaveTextContent('Type a name first.');
  await userEvent.type(field(), '<b>x</b>');
  expect(useScores.getState().entries).toEqual([]);
  await userEvent.keyboard('{Enter}');
  expect(screen.getByRole('status')).toHaveTextContent('You are number 1.');
  expect(screen.queryByRole('textbox')).toBeNull();

  rerender(<BoardTable board="words/easy" caption="Easy" />);
  expect(screen.getByRole('cell', { name: '<b>x</b>' })).toBeVisible();
  rerender(<SaveScore score={{ ...score, id: 'two' }} />);
  expect(field()).toHaveValue('<b>x</b>');
});

test.each([{ isComposing: true }, { keyCode: 229 }])(
  'the Enter that confirms IME text (%j) is held back',
  (ime) => {
    render(<SaveScore score={score} />);
    expect(fireEvent.keyDown(field(), { key: 'Enter', ...ime })).toBe(false);
    expect(fireEvent.keyDown(field(), { key: 'Enter' })).toBe(true);
  },
);

test('a score of 0 is not offered a place', () => {
  render(<SaveScore score={{ ...score, points: 0 }} />);
  expect(screen.queryByRole('textbox')).toBeNull();
});

test('a run that is on the board with fewer points is not called saved, and takes its place', async () => {
  saveScore({ ...score, points: 40 }, 'Ada');
  render(<SaveScore score={score} />);
  expect(screen.queryByRole('status')).toBeNull();
  await userEvent.type(field(), '{Enter}');
  expect(useScores.getState().entries).toMatchObject([{ id: 'one', points: 90 }]);
});

test('a run that is on the board with more points is neither called saved nor offered', () => {
  saveScore({ ...score, points: 200 }, 'Ada');
  expect(render(<SaveScore score={score} />).container).toBeEmptyDOMElement();
});

test('a score that was removed is not offered again', () => {
  saveScore(score, 'Ada');
  removeScores(({ id }) => id === score.id);
  expect(render(<SaveScore score={score} />).container).toBeEmptyDOMElement();
  expect(useScores.getState().unsaved).toEqual([]);
});

test('the lower of two unsaved scores waits too, and is offered in its turn', async () => {
  for (const one of [{ ...score, id: 'low', points: 40 }, score])
    render(<SaveScore score={one} />).unmount();
  render(<WaitingScores boards={[{ id: 'words/easy', name: 'Easy' }]} />);
  expect(
    await screen.findByText('1 more score is waiting.', {}, { timeout: 20_000 }),
  ).toBeVisible();
  await userEvent.type(field(), 'Ada{Enter}');
  expect(screen.getByText(/You scored 40 in Easy/)).toBeVisible();
  await userEvent.clear(field());
  await userEvent.type(field(), 'Bo{Enter}');
  expect(useScores.getState().entries).toMatchObject([
    { name: 'Ada', points: 90 },
    { name: 'Bo', points: 40 },
  ]);
});
