// @vitest-environment happy-dom
import { act, renderHook } from '@testing-library/react';
import { expect, test } from 'vitest';
import { dealtAs, wordTurn } from '@/engine/rounds/turn';
import { keepSeat, useKeptSeats } from '@/features/rooms/connection/seats';
import { beginStudy, studyStore } from '@/games/study/play/study-store';
import { challengeStore } from '@/games/words/side-games/single-word-stores';
import { journalTurn, useJournal } from '@/records/journal/journal-store';

const secret = (word) => dealtAs('challenge', { word, hint: null, language: 'en' });
const packIds = () => studyStore.latest().studies.map(({ packId }) => packId);

test('a thirteenth game of a pack pushes out a finished one, and never an unfinished one', () => {
  const entries = [{ word: 'otter', hint: '' }];
  const begin = (id) =>
    beginStudy({ pack: { id, language: 'en', entries }, way: 'spell', reviews: [] });
  begin('finished');
  studyStore.update((save) => ({ ...save, studies: [{ ...save.studies[0], question: null }] }));
  const ids = [...'abcdefghijklm'];
  ids.forEach(begin);
  expect(packIds()).toEqual(ids);
});

test('a challenge that was begun outlasts fifty that were finished', () => {
  function play(id, letters) {
    const { result } = renderHook(() => challengeStore.useTurn({ id, dealt: secret('ox') }));
    for (const letter of letters) act(() => result.current[1](letter));
  }
  play('begun', 'o');
  for (let id = 0; id < 51; id++) play(String(id), 'ox');
  const kept = renderHook(challengeStore.useAll).result.current;
  expect([kept.length, kept[0].id, kept[1].id]).toEqual([51, 'begun', '1']);
});

test('the notebook keeps every missed word', () => {
  for (let length = 1; length <= 501; length++) {
    const turn = wordTurn.start({ dealt: secret(`z${length}`) });
    const after = [...'abcdefghij'].reduce(
      (now, letter) => wordTurn.reduce(now, { type: 'guess', letter, at: 0 }),
      turn,
    );
    journalTurn({ before: turn, after, now: 0 });
  }
  expect(useJournal.getState().notebook).toHaveLength(501);
});

test('an eleventh room in one day does not cost the seat in the first', () => {
  for (const code of 'ABCDEFGHIJK') keepSeat({ code, token: code, name: null });
  expect(renderHook(useKeptSeats).result.current).toHaveLength(11);
});
