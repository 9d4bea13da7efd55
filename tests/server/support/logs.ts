import { READY_MS, reduceLesson, startLesson } from '@/engine/wake-up/lesson';
import { sleepiest } from '../../support/wake-up-player';

export function wordLog(letters, gapMs = 1000) {
  const guesses = [...letters].map((letter, index) => [letter.toUpperCase(), (index + 1) * gapMs]);
  return { guesses, endedAtMs: guesses.length * gapMs };
}

/** The log of a player who keeps tapping the sleepiest student. */
export function tapsFor({ levelId, seed }, { perSecond = 5, fingers = 1 } = {}) {
  let lesson = startLesson({ levelId, seed, relaxed: false });
  const log = [];
  for (let beat = 0; ; beat++) {
    const at = READY_MS + Math.floor((beat * 1000) / perSecond);
    lesson = reduceLesson(lesson, { type: 'tick', at });
    if (lesson.outcome) return log;
    for (let finger = 0; finger < fingers; finger++) {
      const seat = sleepiest(lesson);
      log.push([seat, at]);
      lesson = reduceLesson(lesson, { type: 'tap', seat, at });
    }
  }
}
