// @vitest-environment happy-dom
import { act, fireEvent, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { roomGame } from '@/engine/room/room-view';
import { disconnect, useRoom } from '@/features/rooms/connection/room-store';
import { PHONE_GAMES } from '@/features/rooms/games/phone-games';
import { JoinForm } from '@/features/rooms/join-form';
import { PlayerScreen } from '@/features/rooms/phone/player-screen';
import { playerNameFormat } from '@/features/rooms/real-names/player-name';
import { journalStore } from '@/records/journal/journal-store';
import { addPupil } from '@/records/pupils/pupils';
import { fingerprintOf, keysOf } from '@/shared/boxes/box-keys';
import { openMessage } from '@/shared/boxes/sealing';
import { render } from '../../support/render';
import { whoSetup, wordsSetup } from '../../support/rooms';

const ask = vi.hoisted(() => vi.fn());
vi.mock('@/features/rooms/connection/room-socket', async (original) => ({
  ...(await original()),
  openRoomSocket: () => ({ ask, close() {} }),
}));
afterEach(() => {
  act(disconnect);
  ask.mockReset();
  location.hash = '';
});

const joins = ['Ana', 'Ben'].map((name, at) => ({ type: 'join', id: at + 1, name }));

/** Ana's view of the first question, after these moves. */
function viewAfter(setup, ...moves) {
  const room = [...joins, { type: 'start' }, ...moves].reduce(
    (state, move) => roomGame.reduce(state, { id: 1, ...move, now: 0 }),
    roomGame.start(setup),
  );
  return roomGame.view(room, { id: 1, now: 0 });
}
const Phone = ({ view }) => <PlayerScreen game={PHONE_GAMES[view.game]} view={view} />;
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));

test.each([
  ['a word', wordsSetup(['pick:otter']), 'otter'],
  ['a face', whoSetup('star'), 'star'],
])('an answer to %s shows as waiting until the server has it', (_, setup, given) => {
  const { rerender } = render(<Phone view={viewAfter(setup)} />);
  press(new RegExp(given, 'i'));
  expect(screen.getByRole('heading', { name: 'Sending your answer…' })).toBeVisible();
  act(() => useRoom.setState({ offline: true }));
  expect(screen.getByText(/No connection. Your answer is waiting/)).toBeVisible();
  rerender(<Phone view={viewAfter(setup, { type: 'answer', given })} />);
  expect(screen.getByRole('heading', { name: 'That’s your answer' })).toBeVisible();
});

test('a word that is missed in a room reaches her notebook', async () => {
  const [setup, wrong] = [wordsSetup(['spell:otter']), { type: 'answer', given: 'oter' }];
  const { rerender } = render(<Phone view={viewAfter(setup, wrong)} />);
  rerender(<Phone view={viewAfter(setup, wrong, { type: 'end-word' })} />);
  await vi.dynamicImportSettled();
  await vi.waitFor(() => expect(journalStore.latest().notebook).toMatchObject([{ word: 'otter' }]));
});

test('Who is this? shows a phone no score before the podium', () => {
  const moves = [{ type: 'answer', given: 'star' }, { type: 'end-word' }];
  const { rerender } = render(<Phone view={viewAfter(whoSetup('star'), ...moves)} />);
  expect(screen.queryByTestId('score')).toBeNull();
  expect(screen.getByTestId('result')).not.toHaveTextContent('100');
  rerender(<Phone view={viewAfter(whoSetup('star'), ...moves, { type: 'next' })} />);
  expect(screen.getByTestId('score')).toHaveTextContent('100');
});

test.each(['oter', 'abcdfghijk'])(
  'after %s, a phone says that the word is hidden',
  async (keys) => {
    const guesses = [...keys].map((letter) => ({ type: 'guess', letter }));
    const view = viewAfter(wordsSetup(['otter']), ...guesses);
    await act(async () => render(<Phone view={view} />));
    expect(screen.getByTestId('result')).toHaveTextContent('hidden until everyone sees it');
    expect(document.body).not.toHaveTextContent(/otter|The answer/i);
  },
);

function roomAnswers(madeUpNames, publicKey) {
  ask.mockImplementation(async (event) =>
    event === 'peek' ? { ok: true, madeUpNames, publicKey } : { ok: false, reason: 'room-full' },
  );
}

async function joinedAs() {
  press('Join');
  await vi.waitFor(() => expect(ask.mock.lastCall[0]).toBe('join'));
  return ask.mock.lastCall[1].nickname;
}

test('a room with made-up nicknames asks for none', async () => {
  roomAnswers(true);
  render(<JoinForm code="BCDFG" />);
  await screen.findByText('You will be given a nickname.');
  expect(screen.queryByLabelText('Nickname')).toBeNull();
  expect(await joinedAs()).toBe('');
});

test.each([
  [false, 'Ada'],
  [true, ''],
])('if made-up nicknames are %s by the time of Join, “%s” is sent', async (madeUpNames, sent) => {
  roomAnswers(false);
  render(<JoinForm code="BCDFG" />);
  fireEvent.change(await screen.findByLabelText('Nickname'), { target: { value: 'Ada' } });
  roomAnswers(madeUpNames);
  expect(await joinedAs()).toBe(sent);
});

const keys = keysOf('5e'.repeat(32));
const sentName = () => openMessage(playerNameFormat, ask.mock.lastCall[1].sealed, keys);

test('a real name leaves the phone only sealed to the key that the link vouches for', async () => {
  location.hash = fingerprintOf(keys.publicKey);
  roomAnswers(true, keys.publicKey);
  render(<JoinForm code="BCDFG" />);
  const field = await screen.findByLabelText('Your name, for the teacher alone');
  fireEvent.change(field, { target: { value: ' Quillfeather ' } });
  await joinedAs();
  expect(sentName()).toEqual({ name: 'Quillfeather' });
  expect(JSON.stringify(ask.mock.calls)).not.toContain('Quillfeather');

  roomAnswers(true, keysOf('aa'.repeat(32)).publicKey);
  await vi.waitFor(() =>
    expect(screen.getByRole('button')).toHaveAttribute('aria-disabled', 'false'),
  );
  press('Join');
  await screen.findByText(/does not fit this room/);
  expect(ask.mock.lastCall[1]).toMatchObject({ language: 'en', sealed: undefined });
});

test('a device with several pupils asks who is playing', async () => {
  const [, second] = ['Sam', 'Sam'].map(addPupil);
  roomAnswers(true, keys.publicKey);
  render(<JoinForm code="BCDFG" />);
  const choice = await screen.findByRole('radio', { name: 'Sam (2)' });
  press('Join');
  await screen.findByText('Choose who is playing first.');
  fireEvent.click(choice);
  await joinedAs();
  expect(sentName()).toMatchObject({ name: 'Sam', sender: { id: second.id, nth: 2 } });
});
