// @vitest-environment happy-dom
import { act, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { PlayAgain } from '@/features/rooms/show/play-again';
import { render } from '../../support/render';

afterEach(() => vi.useRealTimers());

test.each([
  [true, 'dialog'],
  [undefined, null],
])('where its form is a dialog (%s), Another game says so', (isFormInDialog, popup) => {
  vi.useFakeTimers();
  render(<PlayAgain deal={vi.fn()} onAnother={vi.fn()} isFormInDialog={isFormInDialog} />);
  act(() => vi.runOnlyPendingTimers());
  const another = screen.getByRole('button', { name: 'Another game' });
  expect(another.getAttribute('aria-haspopup')).toBe(popup);
});
