// @vitest-environment happy-dom
import { renderHook, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { ALL_LEVEL_IDS } from '@/engine/wake-up/level-ids';
import { Looks } from '@/features/me/looks';
import { earnStars } from '@/records/stars/earn';
import { NextLook } from '@/records/stars/new-looks';
import { nextExtra } from '@/records/stars/unlocks';
import { useStars } from '@/records/stars/use-stars';
import { secondTermFormat } from '@/records/wake-up/second-term-save';
import { wakeUpFormat } from '@/records/wake-up/wake-up-save';
import { savedStore } from '@/shared/storage/saved-store';
import { render } from '../../support/render';

const earn = (format, levelId, stars) =>
  savedStore(format).update((save) => ({ ...save, bests: [{ levelId, stars, result: 0 }] }));

test('faces, hair and clothes are free', () => {
  render(<Looks />);
  for (const name of ['Skin', 'Hair', 'Hair or scarf colour', 'Shirt']) {
    for (const choice of within(screen.getByRole('group', { name })).getAllByRole('radio'))
      expect(choice).toBeEnabled();
  }
  expect(screen.getByRole('radio', { name: 'Round glasses' })).toBeEnabled();
  expect(screen.getByRole('radio', { name: 'Party hat, opens at 1 star' })).toBeDisabled();
});

test('stars from both terms and from learning open extras, and a choice is saved', async () => {
  earn(wakeUpFormat, '1', 1);
  earnStars('word', 'en otter');
  earn(secondTermFormat, '13', 1);
  render(
    <>
      <NextLook />
      <Looks />
    </>,
  );
  expect(renderHook(useStars).result.current).toBe(3);
  expect(screen.getByText('Next: Cat ears, at 6.')).toBeVisible();
  await userEvent.click(screen.getByRole('radio', { name: 'Duck' }));
  expect(screen.getByRole('radio', { name: 'Duck' })).toBeChecked();
  expect(JSON.parse(localStorage.getItem('neon-recess:avatar')).state).toEqual({ code: '3773001' });
});

test('the last extra takes every star of Wake Up', () => {
  const all = 3 * ALL_LEVEL_IDS.filter((id) => id !== 'detention').length;
  expect([nextExtra(all - 1), nextExtra(all)]).toEqual(['crown', undefined]);
});
