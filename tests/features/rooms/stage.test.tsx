// @vitest-environment happy-dom
import { act } from '@testing-library/react';
import { expect, test } from 'vitest';
import { roomGame } from '@/engine/room/room-view';
import { HOST } from '@/engine/room/round';
import { Stage } from '@/features/rooms/show/stage';
import { render } from '../../support/render';
import { togetherSetup, whoSetup, wordsSetup } from '../../support/rooms';

const START = { type: 'start' };

test.each([
  ['a countdown', whoSetup('star'), [{ ...START, countdown: true }], /Who is this\?2/],
  ['a reveal', wordsSetup(['pick:otter']), [START, { type: 'end-word' }], /otter/i],
  ['a lesson’s end', togetherSetup(), [START, { type: 'end-game' }], /The class gave 0 nudges/],
  ['a finale', wordsSetup(['otter']), [START, { type: 'end-game' }], /And the winners are/],
])('the stage draws %s from the reducer alone, with no server', async (_, setup, moves, text) => {
  const room = [{ type: 'join', id: 1, name: 'Ana' }, ...moves].reduce(
    (state, move) => roomGame.reduce(state, { ...move, now: 0 }),
    roomGame.start(setup),
  );
  const view = roomGame.view(room, { id: HOST, now: 0 });
  await act(async () =>
    render(<Stage view={view} timeLeftMs={view.timeLeftMs} secondsToStart={2} />),
  );
  expect(document.body).toHaveTextContent(text);
});
