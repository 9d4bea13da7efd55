// @vitest-environment happy-dom
import { fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { TeamsSetup } from '@/games/words/side-games/teams-setup';
import { render } from '../../support/render';

const dealWord = vi.hoisted(() => vi.fn(() => new Promise(() => {})));
vi.mock('@/games/words/run/dealer', () => ({ dealWord }));
vi.mock('@/games/words/word-choices', () => ({ WordChoices: () => null }));

test('Team hangman is dealt from the pack that the board had chosen', async () => {
  history.replaceState(null, '', '/teams?pack=sea');
  render(<TeamsSetup />);
  fireEvent.click(screen.getByRole('button', { name: 'Start' }));
  await vi.waitFor(() => expect(dealWord).toHaveBeenCalled());
  expect(dealWord.mock.lastCall[0].ownWords).toMatchObject({ id: 'sea' });
});
