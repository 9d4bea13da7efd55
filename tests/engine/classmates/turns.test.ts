import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pickSomeone, turnsOn, withAbsence } from '@/engine/classmates/turns';

const CLASS = [...'abcdef'];
const away = (turns, ids) => ids.reduce((now, id) => withAbsence(now, id, true), turns);

function pickMany(turns, times, everyone = CLASS, seed = 1) {
  const picked = Array.from({ length: times }, (_, at) => {
    turns = pickSomeone(turns, everyone, seed + at);
    return turns.last;
  });
  return [turns, picked];
}

test('everyone is picked once before anyone twice, however the lessons fall', () => {
  const lessons = fc.array(fc.nat(5), { minLength: 10, maxLength: 20 });
  const property = fc.property(lessons, fc.nat(), (lengths, seed) => {
    let turns;
    const all = lengths.flatMap((length, day) => {
      const [after, picked] = pickMany(turnsOn(day, 'c', turns), length, CLASS, seed + day * 9);
      turns = after;
      return picked;
    });
    for (let from = 0; from < all.length; from += CLASS.length) {
      const round = all.slice(from, from + CLASS.length);
      expect(new Set(round).size).toBe(round.length);
    }
    expect(all.filter((id, at) => id === all[at - 1])).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test('absentees are left out today, go first tomorrow, and are owed only one turn', () => {
  const absentees = fc.subarray(CLASS, { minLength: 1, maxLength: 4 });
  const property = fc.property(absentees, fc.nat(), (absent, seed) => {
    const present = CLASS.length - absent.length;
    const [monday, picked] = pickMany(away(turnsOn(1, 'c'), absent), present * 3 + 1, CLASS, seed);
    expect(picked.filter((id) => absent.includes(id))).toEqual([]);
    const [, next] = pickMany(turnsOn(2, 'c', monday), CLASS.length - 1, CLASS, seed);
    expect(next.slice(0, absent.length).sort()).toEqual(absent);
    expect(new Set(next).size).toBe(next.length);
  });
  fc.assert(property, { seed: 1 });
});

test('someone marked away while on screen keeps their turn, but not a turn from yesterday', () => {
  const [turns, [picked]] = pickMany(turnsOn(1, 'c'), 1);
  expect(away(turns, [picked])).toMatchObject({ asked: [], showing: false });
  expect(away(turnsOn(2, 'c', turns), [picked]).asked).toEqual([picked]);
});

test('a newcomer joins the round, and a leaver does not hold it up', () => {
  const [turns] = pickMany(turnsOn(1, 'c'), 2, ['a', 'b']);
  expect(pickSomeone(turns, ['a', 'b', 'new'], 1).last).toBe('new');
  const [half, [first]] = pickMany(turnsOn(1, 'c'), 1, ['a', 'b']);
  expect(pickSomeone(half, [first], 1)).toMatchObject({ last: first, asked: [first] });
});

test('with nobody present, nobody is picked', () => {
  const turns = away(turnsOn(1, 'c'), CLASS);
  expect(pickSomeone(turns, CLASS, 1)).toBe(turns);
});
