// @vitest-environment happy-dom
import { act, fireEvent, screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { roomGame } from '@/engine/room/room-view';
import { PHONE_GAMES } from '@/features/rooms/games/phone-games';
import { JoinForm } from '@/features/rooms/join-form';
import { PlayerScreen } from '@/features/rooms/phone/player-screen';
import { addPupil, choosePupil } from '@/records/pupils/pupils';
import { chooseForAvatar } from '@/shared/avatars/own-avatar';
import { keysOf } from '@/shared/boxes/box-keys';
import { setOwner } from '@/shared/storage/owner';
import { render } from '../../support/render';
import { wordsSetup } from '../../support/rooms';

const [ask, noteRoomAnswer] = vi.hoisted(() => [vi.fn(), vi.fn()]);
vi.mock('@/records/journal/answers', () => ({ noteRoomAnswer }));
vi.mock('@/features/rooms/connection/room-socket', async (original) => ({
  ...(await original()),
  openRoomSocket: () => ({ ask, close() {} }),
}));

const { publicKey } = keysOf('5e'.repeat(32));
const sam = addPupil('Sam');
addPupil('Kim');

beforeEach(() => {
  choosePupil(sam);
  chooseForAvatar('skin', 1);
  noteRoomAnswer.mockClear();
  ask.mockImplementation(async (event) =>
    event === 'peek'
      ? { ok: true, madeUpNames: true, publicKey }
      : { ok: false, reason: 'room-full' },
  );
});

async function joinAs(name) {
  const { unmount } = render(<JoinForm code="BCDFG" />);
  fireEvent.click(await screen.findByRole('radio', { name }));
  fireEvent.click(screen.getByRole('button', { name: 'Join' }));
  await vi.waitFor(() => expect(ask.mock.lastCall[0]).toBe('join'));
  unmount();
  return ask.mock.lastCall[1];
}

async function missAWord() {
  const phoneAfter = (...last) => {
    const moves = [
      { type: 'join', name: 'Ana' },
      { type: 'join', id: 2, name: 'Ben' },
      { type: 'start' },
      { type: 'answer', given: 'oter' },
      ...last,
    ];
    const room = moves.reduce(
      (state, move) => roomGame.reduce(state, { id: 1, ...move, now: 0 }),
      roomGame.start(wordsSetup(['spell:otter'])),
    );
    return <PlayerScreen game={PHONE_GAMES.words} view={roomGame.view(room, { id: 1, now: 0 })} />;
  };
  render(phoneAfter()).rerender(phoneAfter({ type: 'end-word' }));
  await act(vi.dynamicImportSettled);
}

test.each([
  ['Someone else', false],
  ['Sam', true],
])('%s plays with a child’s student and notebook: %s', async (name, isHers) => {
  const { avatar } = await joinAs(name);
  await missAWord();
  expect([avatar !== undefined, noteRoomAnswer.mock.calls.length > 0]).toEqual([isHers, isHers]);
});

test('a new tab that goes back to a seat does not take it for the last child’s', async () => {
  await joinAs('Sam');
  setOwner(null);
  await missAWord();
  expect(noteRoomAnswer).not.toHaveBeenCalled();
});
