// @vitest-environment happy-dom
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { newPerson } from '@/engine/people/people';
import { useVoiceChoice } from '@/games/classmates/voices/use-voice-choice';
import { VoicePicker } from '@/games/classmates/voices/voice-picker';
import { render } from '../../support/render';

afterEach(() => vi.unstubAllGlobals());

function Form() {
  return <VoicePicker voices={useVoiceChoice(newPerson('ada', { greetingId: 'old' }))} />;
}

function recordAgain(getUserMedia, isSecure = true) {
  vi.stubGlobal('isSecureContext', isSecure);
  vi.stubGlobal('navigator', { mediaDevices: { getUserMedia } });
  const shown = render(<Form />);
  const greeting = within(screen.getByRole('group', { name: 'Greeting' }));
  fireEvent.click(greeting.getByRole('button', { name: 'Record again' }));
  return shown;
}

test.each([
  ['TypeError', false, 'plain http'],
  ['NotAllowedError', true, 'is blocked'],
  ['NotFoundError', true, 'no microphone'],
  ['NotReadableError', true, 'other app'],
])('%s is explained, and the old recording stays', async (name, isSecure, why) => {
  recordAgain(() => Promise.reject(new DOMException('', name)), isSecure);
  expect((await screen.findByRole('alert')).textContent).toContain(why);
  expect(screen.queryByRole('button', { name: 'Remove the greeting' })).not.toBeNull();
});

test('a microphone that is allowed after the form has closed is turned off', async () => {
  const track = { stop: vi.fn() };
  let allow;
  recordAgain(() => new Promise((resolve) => (allow = resolve))).unmount();
  await Promise.resolve();
  allow({ getTracks: () => [track] });
  await waitFor(() => expect(track.stop).toHaveBeenCalled());
});
