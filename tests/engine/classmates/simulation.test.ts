import { expect, test } from 'vitest';
import { drill, peopleInStep } from '@/engine/classmates/drill';
import { plansFor } from '@/engine/classmates/plan';
import { extraPlans, minutesFor, SECONDS_PER_STEP, stepsFor } from '@/engine/classmates/steps';
import { randomBelow } from '@/engine/random';
import { DAY, MONDAY, record, studied, todayOf } from './studying';

/**
 * Five classes of 30, ten minutes a day from Monday to Friday, and every face asked on Saturday.
 * The learner is a model, and shares no formula with the scheduler. Each sight of a name leaves a
 * trace that fades as a power of time, and fades faster if the name was fresh in mind already.
 */
const SITTING_MS = 600_000;
const SEEDS = [1, 2, 3];
/** The strength at which a name comes half of the time. */
const LEARNERS = { quick: -0.9, average: -0.7, slow: -0.5 };
/** Only being shown a name leaves less than trying to recall it. */
const TRACE = { shown: 0.6, recalled: 1 };
/** The hours between sittings count for this much of their length. */
const NIGHT = 0.025;
const SECONDS_TO_READ_A_CORRECTION = 1.5;

function modelLearner(threshold, seed) {
  const draw = (bound) => ([, seed] = randomBelow(bound, seed))[0];
  const chance = (share) => draw(1e6) < share * 1e6;
  const names = new Map();
  const nameOf = (id) =>
    names.get(id) ?? names.set(id, { traces: [], hardness: draw(61) / 100 - 0.3 }).get(id);
  let seconds = 0;

  const strength = (id) =>
    nameOf(id).traces.reduce(
      (sum, { at, size, decay }) => sum + size * (seconds - at + 1) ** -decay,
      0,
    );
  const recall = (id, ease = 0) =>
    1 / (1 + Math.exp((threshold + nameOf(id).hardness - ease - Math.log(strength(id))) / 0.25));
  const see = (id, size) =>
    nameOf(id).traces.push({ at: seconds, size, decay: 0.18 + 0.22 * strength(id) });

  return {
    now: 0,
    draw,
    recall,
    /** So that each name is as hard under every schedule. */
    enrol: (ids) => ids.forEach(nameOf),
    spend(time) {
      seconds += time;
      this.now += time * 1000;
    },
    wake(day) {
      seconds += this.now && ((day * DAY + DAY / 3 - this.now) / 1000) * NIGHT;
      this.now = day * DAY + DAY / 3;
    },
    look(ids, time) {
      this.spend(time);
      for (const id of ids) see(id, TRACE.shown);
    },
    /** Recognising is easier than recalling, and a guess may be lucky. */
    pick({ personId, options }) {
      const given = chance(recall(personId, 0.5)) ? personId : options[draw(options.length)];
      this.look(
        [personId],
        SECONDS_PER_STEP.pick + (given === personId ? 0 : SECONDS_TO_READ_A_CORRECTION),
      );
      return given;
    },
    knows(id, aloud) {
      const knew = chance(recall(id));
      this.spend(SECONDS_PER_STEP.name + (aloud ? 0 : SECONDS_PER_STEP.typing));
      if (!knew) this.spend(SECONDS_TO_READ_A_CORRECTION);
      see(id, TRACE.recalled);
      return knew;
    },
    /** One wrong answer in five is a classmate's name. */
    reply(question, people) {
      if (question.kind === 'pick') return this.pick(question);
      if (this.knows(question.personId, false))
        return people.find(({ id }) => id === question.personId).given;
      const others = people.filter(({ id }) => id !== question.personId);
      return chance(0.2) ? others[draw(others.length)].given : '?';
    },
  };
}

/** Today's queue, and Keep going if there is time. She stops when the ten minutes are up. */
const withToday = (aloud) => (learner, classes, day) => {
  const until = learner.now + SITTING_MS;
  while (learner.now < until) {
    const plans = plansFor(classes, todayOf(day));
    let game = drill.start({
      classes: classes.map(({ schoolClass }) => schoolClass),
      steps: stepsFor(minutesFor(plans, aloud) > 0 ? plans : extraPlans(plans), learner.draw(1e9)),
      seed: learner.draw(1e9),
    });
    while (game.card && learner.now < until) {
      const { kind, classId, personId, others, question } = game.card;
      const answered = game.answers.length;
      if (!question) learner.look([personId, ...others], SECONDS_PER_STEP[kind]);
      const actions = !question
        ? [{ type: 'next' }]
        : kind === 'name' && aloud
          ? [{ type: 'reveal' }, { type: 'mark', knew: learner.knows(personId, true) }]
          : [
              { type: 'answer', given: learner.reply(question, peopleInStep(game, game.card)) },
              { type: 'next' },
            ];
      game = actions.reduce(drill.reduce, game);
      const one = classes.find(({ schoolClass }) => schoolClass.id === classId);
      for (const given of game.answers.slice(answered)) record(one, given, learner.now);
    }
  }
};

function percentKnown(schedule, threshold) {
  const shares = SEEDS.flatMap((seed) => {
    const learner = modelLearner(threshold, seed);
    const classes = [...'vwxyz'].map((id) => studied(id, 30, { from: MONDAY, by: MONDAY + 4 }));
    const ids = classes.flatMap(({ schoolClass }) => schoolClass.people.map(({ id }) => id));
    learner.enrol(ids);
    for (let day = MONDAY; day < MONDAY + 5; day++) {
      learner.wake(day);
      schedule(learner, classes, day);
    }
    learner.wake(MONDAY + 5);
    return ids.map((id) => learner.recall(id));
  });
  return Math.round((100 * shares.reduce((sum, share) => sum + share)) / shares.length);
}

/** The figures in docs/performance.md. */
test.each([
  ['quick', { aloud: 58, typed: 38 }],
  ['average', { aloud: 40, typed: 29 }],
  ['slow', { aloud: 27, typed: 20 }],
])('on Saturday the %s learner knows, in per cent, %j', (learner, expected) => {
  const [aloud, typed] = [withToday(true), withToday(false)].map((schedule) =>
    percentKnown(schedule, LEARNERS[learner]),
  );
  expect({ aloud, typed }).toEqual(expected);
});
