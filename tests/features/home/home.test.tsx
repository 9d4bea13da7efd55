// @vitest-environment happy-dom
import { act, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { HomeScreen } from '@/features/home/home-screen';
import { addPupil, choosePupil } from '@/records/pupils/pupils';
import { render } from '../../support/render';

test('on a shared device, Play opens no level until it is known whose it would be', async () => {
  const [ana] = ['Ana', 'Bo'].map(addPupil);
  await act(async () => render(<HomeScreen own={null} />));
  const cabinet = screen.getByRole('heading', { name: 'Hey! Wake Up!' }).closest('article');
  const play = () => within(cabinet).getByRole('link', { name: 'Play' });
  expect(play()).toHaveAttribute('href', '/wake-up');

  act(() => choosePupil(ana));
  expect(play()).toHaveAttribute('href', '/wake-up/1');
});
