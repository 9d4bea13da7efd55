// @vitest-environment happy-dom
import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test } from 'vitest';
import { BoardTable } from '../../../src/shared/scores/board-table';
import { SaveScore } from '../../../src/shared/scores/save-score';
import { removeScores, useScores } from '../../../src/shared/scores/scores';
import '../../support/dom';

const score = { id: 'one', board: 'words/easy', points: 90, tiebreak: 0 };
const field = () => screen.getByRole('textbox', { name: 'Your name' });

beforeEach(() => void removeScores(() => true));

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
