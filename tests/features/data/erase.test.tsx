// @vitest-environment happy-dom
import { act, render } from '@testing-library/react';
import { Suspense } from 'react';
import { expect, test, vi } from 'vitest';
import { eraseEverything } from '@/features/data/backup';
import { packDrafts } from '@/features/packs/editor/pack-drafts';

vi.mock('@/shared/storage/database', async (original) => ({
  ...(await original()),
  readOr: (nothing) => Promise.resolve(nothing),
  transact: () => Promise.reject(new DOMException('Full', 'QuotaExceededError')),
  eraseDatabase: () => Promise.resolve(),
}));

function Editor() {
  const { change } = packDrafts.useDraft('/packs/new', () => ({ name: '' }));
  return <button onClick={() => change({ name: 'For Ana Ruiz' })} />;
}

const leave = () => dispatchEvent(new Event('pagehide'));

test('a draft that a full device could not store does not outlast Erase everything', async () => {
  const page = await act(async () =>
    render(
      <Suspense>
        <Editor />
      </Suspense>,
    ),
  );
  const button = await page.findByRole('button');
  await act(async () => button.click());
  leave();
  expect(localStorage.getItem('neon-recess:last-edits')).toContain('Ana Ruiz');

  await eraseEverything();
  leave();
  expect(localStorage.getItem('neon-recess:last-edits')).toBeNull();
});
