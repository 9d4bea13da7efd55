import { reduceLesson, startLesson, timeOf } from '@/engine/wake-up/lesson';

export function sleepiest({ students }) {
  const energies = students.map(({ energy }) => energy);
  return energies.indexOf(Math.min(...energies));
}

/** Sees to a yawn or a coffee, keeps still in a hush, and otherwise wakes the sleepiest. */
export function attentive(lesson) {
  if (lesson.happenings.some(({ kind }) => kind === 'hush')) return null;
  return (
    lesson.happenings.find(({ kind }) => kind === 'yawn' || kind === 'coffee')?.seat ??
    sleepiest(lesson)
  );
}

/** Plays a level to its end with so many taps in each second, before that second's drain. */
export function simulate(
  levelId,
  taps,
  { seed = 1, choose = sleepiest, from = 0, relaxed = false } = {},
) {
  let lesson = startLesson({ levelId, seed, relaxed });
  while (!lesson.outcome) {
    const at = timeOf(lesson.second, lesson.setup);
    for (let tap = 0; tap < taps && lesson.second >= from; tap++) {
      const seat = choose(lesson);
      if (seat !== null) lesson = reduceLesson(lesson, { type: 'tap', seat, at: at + tap });
    }
    lesson = reduceLesson(lesson, { type: 'tick', at: timeOf(lesson.second + 1, lesson.setup) });
  }
  return lesson;
}
