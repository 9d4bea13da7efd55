// @vitest-environment happy-dom
import { act, fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useReducer } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { hangman } from '@/engine/rounds/hangman';
import { Hangman, hintFor } from '@/shared/hangman/hangman';
import { TimeWarnings } from '@/shared/play/time-warnings';
import { en } from '../../support/messages';
import { dealt, setupFor } from '../../support/play';
import { render } from '../../support/render';

function Round({ answer = 'cat', ...props }) {
  const [round, act] = useReducer(hangman.reduce, hangman.start(setupFor(answer)));
  return (
    <>
      <input aria-label="Field" />
      <Hangman
        view={hangman.view(round)}
        onGuess={(letter) => act({ type: 'guess', letter, at: 0 })}
        {...props}
      />
    </>
  );
}

const used = () =>
  screen
    .queryAllByRole('button', { name: /, (correct|wrong)$/ })
    .map((key) => key.getAttribute('aria-label'));
const heard = () =>
  screen
    .getAllByRole('status')
    .map((region) => region.textContent)
    .join('');

afterEach(() => vi.useRealTimers());

test('a screen reader hears the guess, the pattern and the misses left, and the key keeps the focus', async () => {
  render(<Round />);
  await userEvent.click(screen.getByRole('button', { name: 'A' }));
  expect(heard()).toBe('A, correct. blank, A, blank. 10 misses left.');
  const key = screen.getByRole('button', { name: 'A, correct' });
  expect(key).toHaveFocus();
  expect(key).toHaveAttribute('aria-disabled', 'true');
  await userEvent.keyboard('ct');
  expect(heard()).toBe('You won. The answer is cat.');
});

test.each([
  ['Ctrl+R', [{ key: 'r', ctrlKey: true }], []],
  ['Cmd+R', [{ key: 'r', metaKey: true }], []],
  [
    'a held key',
    [{ key: 'z' }, { key: 'z', repeat: true }, { key: 'z', repeat: true }],
    ['Z, wrong'],
  ],
  ['six presses', Array(6).fill({ key: 'z' }), ['Z, wrong']],
  ['a dead key, then é', [{ key: 'Dead' }, { key: 'é' }], ['E, wrong']],
  ['AZERTY', [{ key: 'a', code: 'KeyQ' }], ['A, correct']],
  ['IME text', [{ key: 'a', isComposing: true }], []],
])('%s', (_, presses, expected) => {
  render(<Round />);
  for (const press of presses)
    expect(fireEvent.keyDown(document.body, press), 'left to the browser').toBe(true);
  expect(used()).toEqual(expected);
  expect(screen.getByTestId('misses-left')).toHaveTextContent(
    String(10 - expected.filter((name) => name.endsWith('wrong')).length),
  );
});

test('typing in a field is no guess', async () => {
  render(<Round />);
  await userEvent.type(screen.getByRole('textbox'), 'az');
  expect(used()).toEqual([]);
});

test('the hint toggles, closes by itself, and is the first letter when there is no other', () => {
  vi.useFakeTimers();
  render(<Round hint={hintFor(dealt('cat'), en.i18n)} />);
  const bulb = screen.getByRole('button', { name: 'Hint' });
  fireEvent.click(bulb);
  fireEvent.click(bulb);
  expect(heard()).toBe('');
  fireEvent.click(bulb);
  act(() => vi.advanceTimersByTime(3999));
  expect(heard()).toBe('It starts with C.');
  act(() => vi.advanceTimersByTime(1));
  expect(bulb).toHaveAttribute('aria-expanded', 'false');
});

test('the clock speaks three times in two minutes', () => {
  const { rerender } = render(<TimeWarnings msLeft={120_000} />);
  const said = new Set();
  for (let ms = 120_000; ms > 0; ms -= 1000) {
    rerender(<TimeWarnings msLeft={ms} />);
    said.add(heard());
  }
  expect([...said]).toEqual(['', '60 seconds left', '30 seconds left', '10 seconds left']);
});
