// @vitest-environment happy-dom
import { act, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { earnStars, starsStore } from '@/records/stars/earn';
import { Rewards } from '@/records/stars/rewards';
import { render } from '../../support/render';

test.each([
  { hasFocus: true, shown: 1 },
  { hasFocus: false, shown: 0 },
])('a new star counts as shown only in the tab that she is using: %j', ({ hasFocus, shown }) => {
  vi.spyOn(document, 'hasFocus').mockReturnValue(hasFocus);
  starsStore.update(() => ({ feats: [], shown: 0 }));
  render(<Rewards />);
  act(() => earnStars('word', 'en otter'));
  expect(screen.getByRole('status')).toHaveTextContent('1 new star');
  expect(starsStore.latest().shown).toBe(shown);
});
