import { randomBelow } from '@/engine/random';
import { reduceTogether, startTogether } from '@/engine/room/together/lesson';
import { READING_MS, wasRight } from '@/engine/room/together/pupil';
import { CARDS } from '../../support/rooms';

/**
 * Plays a lesson with a model of a class. Pupils differ in pace and in how often they are right.
 * With a nudge in hand, one looks up, chooses, and presses a second or two later, by when others may
 * have chosen the same desk. `careless` is the share of nudges that go to any desk at all.
 */
function playLesson({ players, right, seed, seconds = 120, thinkMs = 6000, careless = 0.2 }) {
  let state = seed * 7919;
  const chance = () => {
    const [drawn, next] = randomBelow(1e6, state);
    state = next;
    return drawn / 1e6;
  };
  const around = (mean) => mean * (0.5 + chance());
  const spread = Math.min(0.2, 1 - right);
  const pupils = Array.from({ length: players }, (_, at) => ({
    id: at + 1,
    skill: right + spread * ((2 * at + 1) / players - 1),
    thinkMs: around(thinkMs),
    dueAt: around(thinkMs),
    seat: null,
  }));
  let lesson = startTogether({ cards: CARDS, seed, seconds, players: pupils.map(({ id }) => id) });

  function chooseDesk() {
    const { students } = lesson.desks;
    if (chance() < careless) return Math.floor(chance() * students.length);
    // From the back row, meters that are close look alike.
    const seen = students.map(({ energy }) => energy + chance() * 12);
    return seen.indexOf(Math.min(...seen));
  }

  while (!lesson.outcome) {
    const pupil = pupils.reduce((first, other) => (other.dueAt < first.dueAt ? other : first));
    const { id, dueAt: at } = pupil;
    const own = lesson.pupils[id];
    const act = (move) => (lesson = reduceTogether(lesson, { id, at, turn: own.turn, ...move }));
    if (wasRight(own) === null) {
      const { answer, options } = own.question;
      const knows = chance() < pupil.skill;
      act({ type: 'answer', given: options.find((option) => (option === answer) === knows) });
      pupil.dueAt += knows ? around(1500) : READING_MS + around(500);
    } else if (wasRight(own) && pupil.seat === null) {
      act({ type: 'tick' });
      pupil.seat = chooseDesk();
      pupil.dueAt += around(1500);
    } else {
      act(wasRight(own) ? { type: 'nudge', seat: pupil.seat } : { type: 'go-on' });
      pupil.seat = null;
      pupil.dueAt += around(pupil.thinkMs);
    }
  }
  return lesson;
}

/** The share of lessons passed, and the median of the lowest meter as the teacher turns round. */
export function simulate(lessons, model) {
  const ends = Array.from({ length: lessons }, (_, seed) => playLesson({ ...model, seed }));
  const lowest = ends
    .map(({ desks }) => Math.min(...desks.students.map(({ energy }) => energy)))
    .sort((a, b) => a - b);
  return {
    passed: ends.filter(({ outcome }) => outcome === 'won').length / lessons,
    lowest: lowest[lessons >> 1],
  };
}
