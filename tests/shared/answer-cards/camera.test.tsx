// @vitest-environment happy-dom
import { act, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { CameraView } from '@/shared/answer-cards/camera-view';
import { watchCards } from '@/shared/answer-cards/scan';
import { useCamera } from '@/shared/answer-cards/use-camera';
import { useCardReader } from '@/shared/answer-cards/use-card-reader';
import { render, renderHook } from '../../support/render';

vi.mock('@/shared/answer-cards/scan');
afterEach(() => vi.unstubAllGlobals());

const Aiming = () => <CameraView camera={useCamera()} cards={[1]} />;

/** Cameras with these ids. `failure` names the error with which they will not open. */
function plugIn(...ids) {
  const devices = Object.assign(new EventTarget(), {
    ids,
    failure: null,
    tracks: [],
    enumerateDevices: async () =>
      devices.ids.map((id) => ({ kind: 'videoinput', deviceId: id, label: id })),
    async getUserMedia({ video }) {
      const deviceId = video.deviceId?.exact ?? devices.ids[0];
      if (devices.failure) throw new DOMException('', devices.failure);
      if (!devices.ids.includes(deviceId))
        throw new DOMException('', video.deviceId ? 'OverconstrainedError' : 'NotFoundError');
      const track = { stop: vi.fn(), getSettings: () => ({ deviceId }) };
      devices.tracks.push(track);
      return Object.assign(new MediaStream(), {
        getTracks: () => [track],
        getVideoTracks: () => [track],
      });
    },
  });
  vi.stubGlobal(
    'navigator',
    Object.create(navigator, { mediaDevices: { value: devices }, userAgent: { value: '' } }),
  );
  return devices;
}

test('at a plain-http address it says so', async () => {
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('isSecureContext', false);
  render(<Aiming />);
  expect(await screen.findByRole('alert')).toHaveTextContent('plain http');
});

test.each([
  ['NotAllowedError', 'was refused'],
  ['NotFoundError', 'No camera was found'],
  ['NotReadableError', 'other program'],
])('%s is explained, and she can try again', async (failure, why) => {
  const devices = Object.assign(plugIn('Lid'), { failure });
  render(<Aiming />);
  expect(await screen.findByRole('alert')).toHaveTextContent(why);
  devices.failure = null;
  await userEvent.click(screen.getByRole('button', { name: 'Try again' }));
  expect(await screen.findByText(/0 cards in view/)).toBeVisible();
});

test('her choice is remembered, and another camera stands in once it is unplugged', async () => {
  const devices = plugIn('Lid', 'Webcam');
  const first = render(<Aiming />);
  await userEvent.selectOptions(await screen.findByRole('combobox', { name: 'Camera' }), 'Webcam');
  first.unmount();
  render(<Aiming />);
  expect(await screen.findByRole('combobox')).toHaveValue('Webcam');
  expect(devices.tracks.map(({ stop }) => stop.mock.calls.length)).toEqual([1, 1, 0]);

  devices.ids = ['Lid'];
  act(() => devices.tracks[2].onended());
  expect(screen.getByRole('alert')).toHaveTextContent('unplugged');
  act(() => void devices.dispatchEvent(new Event('devicechange')));
  expect(await screen.findByText(/0 cards in view/)).toBeVisible();
  expect(devices.tracks[3].getSettings().deviceId).toBe('Lid');
});

test('only this class’s cards count, and only in frames taken since the question came', () => {
  const reading = {
    stream: new MediaStream(),
    cards: [1],
    missing: [],
    lastAnswers: {},
    question: 1,
    onRead: vi.fn(),
  };
  const { result, rerender } = renderHook(() => useCardReader(reading));
  const [, tell] = vi.mocked(watchCards).mock.lastCall;
  const film = (takenAt = performance.now()) =>
    tell({ takenAt, sightings: [1, 2].map((card) => ({ card, choice: 2 })) });
  film();
  film();
  expect(reading.onRead.mock.calls).toEqual([[{ card: 1, choice: 2 }]]);

  reading.question = 2;
  rerender();
  film(0);
  film();
  expect(reading.onRead).toHaveBeenCalledTimes(1);
  film();
  expect(reading.onRead).toHaveBeenCalledTimes(2);

  // A card that stays up is told again only once its answer has been taken back.
  film();
  expect(reading.onRead).toHaveBeenCalledTimes(2);
  reading.missing = [1];
  rerender();
  film();
  expect(reading.onRead).toHaveBeenCalledTimes(3);

  act(() => tell(null));
  expect(result.current).toBe(true);
});

test('a card that is left up counts only once there has been time to lower it', () => {
  const onRead = vi.fn();
  const reading = { cards: [1, 2], missing: [], lastAnswers: { 1: 2, 2: 0 }, question: 2, onRead };
  const stream = new MediaStream();
  renderHook(() => useCardReader({ ...reading, stream }));
  const [, tell] = vi.mocked(watchCards).mock.lastCall;
  const sightings = [1, 2].map((card) => ({ card, choice: 2 }));
  function readAfter(ms) {
    for (const frame of [0, 125]) tell({ takenAt: performance.now() + ms + frame, sightings });
    return onRead.mock.calls.map(([{ card }]) => card);
  }
  expect(readAfter(0)).toEqual([2]);
  expect(readAfter(3000)).toEqual([2, 1]);
});
