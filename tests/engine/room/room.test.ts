import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { dealWords } from '../../../src/engine/room/room';
import { HOST, roomGame } from '../../../src/engine/room/room-view';
import { viewSchema } from '../../../src/protocol/room-views';

const NAMES = ['', 'Ana', 'Ben', 'Cy'];
const roomOf = (...words) =>
  roomGame.start({ language: 'en', words: words.map((word) => ({ word, hints: [] })) });
const playerView = (room, id, now) => roomGame.view(room, { id, now });
const hostView = (room, now) => playerView(room, HOST, now);

/** `+1` joins, `-1` is removed, `1:ab` guesses, `@5` sets the clock to 5 s; the rest are the host's. */
function play(script, room = roomOf('apple', 'dog')) {
  let now = 0;
  const act = (action) => (room = roomGame.reduce(room, { ...action, now }));
  for (const step of script.split(' ')) {
    const [, sign, digits, letters] = /^([+@-]?)(\d+):?(.*)$/.exec(step) ?? [];
    const id = Number(digits);
    if (sign === '@') now = id * 1000;
    else if (sign === '+') act({ type: 'join', id, name: NAMES[id] });
    else if (sign === '-') act({ type: 'remove', id });
    else if (!letters) act({ type: step, locked: true });
    else for (const letter of letters) act({ type: 'guess', id, number: room.number, letter });
  }
  return room;
}

test.each([
  ['nobody to start with', 'start', 'lobby 0', ''],
  ['the usual scoring', '+1 +2 start 1:pazle 2:p', 'playing 1', '1.Ana:90 2.Ben:30'],
  [
    'the last to finish ends the word',
    '+1 +2 start 1:pazle 2:bcdfghijkm',
    'revealed 1',
    '1.Ana:90 2.Ben:0',
  ],
  ['scores carry on', '+1 start 1:pazle next 1:d', 'playing 2', '1.Ana:100'],
  ['equal scores share a place', '+1 +2 +3 start 2:a 3:e', 'playing 1', '1.Ben:10 1.Cy:10 3.Ana:0'],
  ['a late arrival waits', '+1 start +2 2:p 1:pazle', 'revealed 1', '1.Ana:90 2.Ben:0'],
  ['and plays the next word', '+1 start +2 end-word next 2:dog', 'playing 2', '1.Ben:60 2.Ana:0'],
  ['a guess after 0:00', '@10 +1 start @129 1:a @130 1:p', 'revealed 1', '1.Ana:10'],
  ['a word ended early keeps its points', '+1 start 1:p end-word 1:a', 'revealed 1', '1.Ana:30'],
  ['no skipping a word in play', '+1 start next start', 'playing 1', '1.Ana:0'],
  ['removing the last one guessing', '+1 +2 start 1:pazle -2', 'revealed 1', '1.Ana:90'],
  ['a locked room', '+1 lock +2', 'lobby 0', '1.Ana:0'],
  ['a name that is taken', '+1 +1', 'lobby 0', '1.Ana:0'],
  ['the last word', '+1 start end-word next 1:dog next +2', 'ended 2', '1.Ana:60'],
  ['a game ended early', '+1 start 1:p end-game 1:a next', 'ended 1', '1.Ana:30'],
])('%s', (_, script, stage, standings) => {
  const { phase, number, players } = hostView(play(script), 0);
  expect(`${phase} ${number}`).toBe(stage);
  expect(players.map((it) => `${it.place}.${it.name}:${it.score}`).join(' ')).toBe(standings);
});

test.each([
  { type: 'guess', id: 1, number: 1, letter: 'o' },
  { type: 'guess', id: 1, number: 2, letter: 'd' },
  { type: 'guess', id: 9, number: 2, letter: 'o' },
  { type: 'remove', id: 9 },
  { type: 'join', id: 2, name: 'ANÁ' },
])('%j changes nothing', (action) => {
  const room = play('+1 start end-word next 1:d');
  expect(roomGame.reduce(room, { ...action, now: 0 })).toBe(room);
});

test('views carry the time left, and between words the ranking', () => {
  const room = play('@10 +1 +2 start 2:p');
  expect(playerView(room, 1, 40_000)).toMatchObject({ timeLeftMs: 90_000, ranking: null });
  expect(hostView(room, 40_000).players[0].progress).toMatchObject({ found: 2, toFind: 5 });
  expect(playerView(play('end-word', room), 1, 0)).toMatchObject({
    answer: 'apple',
    ranking: { place: 2, outOf: 2, podium: [{ name: 'Ben' }, { name: 'Ana' }] },
  });
});

test('the podium has everyone who shares a place on it', () => {
  const room = ['Di', 'Ed'].reduce(
    (state, name, at) => roomGame.reduce(state, { type: 'join', id: 4 + at, name, now: 0 }),
    play('+1 +2 +3'),
  );
  const { podium } = playerView(play('start 1:a 2:a 3:a 4:a end-game', room), 5, 0).ranking;
  expect(podium.map(({ place }) => place)).toEqual([1, 1, 1, 1]);
});

test('only different, playable words are dealt, with hints that keep the secret', () => {
  const entries = [
    { word: '123', hints: [] },
    { word: 'cafe', hints: [] },
    { word: 'Café', hints: ['A CAFE is one', 'Coffee is served here'] },
    { word: 'tea', hints: ['One of many teas'] },
  ];
  expect(dealWords(entries, 'en', 9, 1).sort((a, b) => a.word.localeCompare(b.word))).toEqual([
    { word: 'Café', hints: ['Coffee is served here'] },
    { word: 'tea', hints: [] },
  ]);
  expect(dealWords(entries, 'en', 1, 1)).toHaveLength(1);
});

const id = fc.integer({ min: 1, max: 3 });
const letter = fc.constantFrom(...'abcdefghijkmpqstuxyz');
const anyAction = fc.oneof(
  { weight: 30, arbitrary: fc.record({ type: fc.constant('guess'), id, letter }) },
  { weight: 2, arbitrary: id.map((id) => ({ type: 'join', id, name: NAMES[id] })) },
  { weight: 2, arbitrary: fc.record({ type: fc.constantFrom('next', 'next', 'end-word') }) },
  fc.record({ type: fc.constantFrom('remove', 'presence'), id, online: fc.boolean() }),
);

test('whatever happens, no view gives a word away early, and no score goes down', () => {
  const words = ['jack', 'fuzzy', 'squid'];
  const steps = fc.array(fc.tuple(anyAction, fc.nat(6000)), { minLength: 60, maxLength: 120 });
  fc.assert(
    fc.property(steps, (steps) => {
      let room = play('+1 +2 start', roomOf(...words));
      let now = 0;
      for (const [action, wait] of steps) {
        const before = room;
        room = roomGame.reduce(room, { ...action, number: room.number, now: (now += wait) });
        const players = room.players.map((player) => playerView(room, player.id, now));
        for (const view of [hostView(room, now), ...players]) {
          const secret = view.phase === 'playing' && !view.board?.outcome;
          const text = JSON.stringify(view);
          const known = view.board?.guesses.map((guess) => guess.letter) ?? [];
          const letters = [...text.matchAll(/"([A-Z])"/g)].map(([, shown]) => shown);
          const early = words.slice(room.number - (secret ? 1 : 0));
          expect({
            words: early.filter((word) => text.toLowerCase().includes(word)),
            letters: secret ? letters.filter((shown) => !known.includes(shown)) : [],
            valid: v.is(viewSchema, view),
            fell: view.score < playerView(before, view.id, now)?.score,
          }).toEqual({ words: [], letters: [], valid: true, fell: false });
        }
      }
    }),
    { numRuns: 20 },
  );
});
