// @vitest-environment happy-dom
import { QueryClientProvider } from '@tanstack/react-query';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { splitName } from '@/engine/people/people';
import { SendForm } from '@/games/classmates/profiles/send-form';
import { shrinkPhoto } from '@/records/classes/images';
import { postMessage } from '@/shared/boxes/box-client';
import { queryClient } from '@/shared/browser/query-client';
import { Refusal } from '@/shared/files/refusal';
import { render } from '../../../support/render';

// There is no canvas here, so a photo is its bytes as they came.
vi.mock('@/records/classes/images', () => ({
  shrinkPhoto: vi.fn(),
  cropPhoto: async () => new TextEncoder().encode('face').buffer,
}));
vi.mock('@/shared/boxes/box-client');
vi.mock('@/shared/boxes/sealing', () => ({
  sealMessage: (_, profile) => profile,
}));

const onSent = vi.fn();
const press = (name) => userEvent.click(screen.getByRole('button', { name }));
const nameField = () => screen.getByRole('textbox', { name: 'Your name' });
const sent = () =>
  postMessage.mock.calls.map(([, { name, photo }]) => [
    splitName(name).given,
    photo && atob(photo),
  ]);

/** Picks a file, and gives the means to end its loading. */
function choosePhoto() {
  const loading = {};
  shrinkPhoto.mockReturnValueOnce(
    new Promise((resolve, reject) => Object.assign(loading, { resolve, reject })),
  );
  const files = [new File([''], 'me.jpg')];
  fireEvent.change(document.querySelector('input[type=file]'), { target: { files } });
  return loading;
}

beforeEach(async () => {
  vi.clearAllMocks();
  render(
    <QueryClientProvider client={queryClient}>
      <SendForm recipient={{ boxId: 'box', publicKey: 'key' }} onSent={onSent} />
    </QueryClientProvider>,
  );
  await userEvent.type(nameField(), 'Ana');
});

test('Send waits for a photo that is loading, and takes no edits meanwhile', async () => {
  const loading = choosePhoto();
  await press('Send');
  await userEvent.type(nameField(), '{Backspace}xx');
  expect(nameField()).toHaveValue('Ana');
  expect(onSent).not.toHaveBeenCalled();
  loading.resolve(new ArrayBuffer(1));
  await waitFor(() => expect(onSent).toHaveBeenCalledOnce());
  expect(sent()).toEqual([['Ana', 'face']]);
});

test('nothing is sent if that photo cannot be read', async () => {
  const loading = choosePhoto();
  await press('Send');
  loading.reject(new Refusal('not-a-picture'));
  expect(await screen.findByRole('alert')).toHaveTextContent('not a picture');
  await screen.findByRole('button', { name: 'Send' });
  expect([sent(), onSent.mock.calls]).toEqual([[], []]);
});

test('nothing is sent while the camera is waiting to be snapped', async () => {
  const mediaDevices = { getUserMedia: () => new Promise(() => {}) };
  Object.defineProperty(navigator, 'mediaDevices', { value: mediaDevices, configurable: true });
  await press('Take a photo');
  await press('Send');
  expect(await screen.findByRole('alert')).toHaveTextContent('has not been taken yet');
  expect(screen.getByRole('button', { name: 'Snap!' })).toHaveFocus();
  expect([sent(), onSent.mock.calls]).toEqual([[], []]);

  await press('Close camera');
  await press('Send');
  await waitFor(() => expect(sent()).toEqual([['Ana', null]]));
});
