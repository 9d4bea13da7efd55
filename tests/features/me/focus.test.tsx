// @vitest-environment happy-dom
import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Corner } from '@/features/me/corner';
import { MeScreen } from '@/features/me/me-screen';
import { Notebook } from '@/features/me/notebook';
import { ChooseChild } from '@/features/me/switch-child';
import { journalStore } from '@/records/journal/journal-store';
import { addPupil } from '@/records/pupils/pupils';
import { guardSecondPresses } from '@/shared/play/second-press';
import { setOwner } from '@/shared/storage/owner';
import { render } from '../../support/render';

vi.mock('@/records/wall/use-wall', () => ({
  useWall: () => [{ packId: 'sea', name: 'Sea', sign: 'elephant', place: 0, lit: 1, due: 0 }],
}));

const button = (name) => screen.getByRole('button', { name });

function openNotebook() {
  const notebook = ['otter', 'crab', 'whale'].map((word) => ({ word, hint: null, language: 'en' }));
  journalStore.update((journal) => ({ ...journal, notebook }));
  render(<Notebook />);
}

test('a double press forgets one word', async () => {
  onTestFinished(guardSecondPresses());
  openNotebook();
  await userEvent.dblClick(button('Forget otter'));
  expect(journalStore.latest().notebook).toMatchObject([{ word: 'crab' }, { word: 'whale' }]);
});

test('the focus stays in the notebook as its words are forgotten', async () => {
  openNotebook();
  await userEvent.click(button('Forget crab'));
  expect(button('Forget whale')).toHaveFocus();
  await userEvent.click(button('Forget whale'));
  expect(screen.getByText(/Each word that you miss/)).toHaveFocus();
});

test('the focus follows from the first name to the second', async () => {
  render(<ChooseChild />);
  await userEvent.type(screen.getByLabelText('Your name'), 'Sam{Enter}');
  expect(await screen.findByRole('button', { name: 'Add a child' })).toHaveFocus();
  await userEvent.click(button('Add a child'));
  expect(screen.getByLabelText('Your name')).toHaveFocus();
});

test('the focus goes to the child who has said that she is playing', async () => {
  ['Ada', 'Kim'].forEach((name) => addPupil(name));
  setOwner(null);
  render(
    <Corner
      homework={[
        { to: '/a', text: 'A' },
        { to: '/b', text: 'B' },
      ]}
    />,
  );
  await userEvent.click(button('Kim'));
  expect(screen.getByRole('link', { name: 'Kim' })).toHaveFocus();
});

test('her wall has the focus once she is chosen, and after a move is called off', async () => {
  ['Eve', 'Ben'].forEach((name) => addPupil(name));
  setOwner(null);
  render(<MeScreen />);
  await userEvent.click(button('Ben'));
  expect(screen.getByRole('link', { name: 'Wall' })).toHaveFocus();
  fireEvent.click(button(/Sea/));
  await userEvent.click(button('Move'));
  await userEvent.click(button('Cancel'));
  expect(button(/Sea/)).toHaveFocus();
});
