import type { MessageDescriptor } from '@lingui/core';
import { msg, plural } from '@lingui/core/macro';
import type { LessonView, TapFault } from '@/engine/wake-up/lesson-view';
import { tapRateOf } from '@/engine/wake-up/tap-rate';

export const FIRST_TERM_RULES = [
  msg`Everyone gets sleepier every second. Tap a student, or press the number on their desk, to wake them a little.`,
  msg`When the teacher turns round, every meter must be at the middle line or above.`,
  msg`Each second, you score 10 points for every student who is awake.`,
  msg`A pass earns one star. 60% of the possible points earns two, and 90% earns three.`,
];

const ADVICE: Record<TapFault, (lesson: LessonView) => MessageDescriptor> = {
  slow({ levelId, relaxed }) {
    const taps = Math.ceil(tapRateOf(levelId, relaxed) ?? 0);
    return relaxed
      ? msg`This needs ${plural(taps, { one: '# tap', other: '# taps' })} a second from the start, so try two fingers or the number keys.`
      : msg`This needs ${plural(taps, { one: '# tap', other: '# taps' })} a second from the start, so try two fingers or the relaxed pace.`;
  },
  spilled: () => msg`Too many taps went on full meters, so go for the sleepiest first.`,
  hushed: () => msg`Your taps took energy away while she listened, so stop when she stops.`,
  yawned: () => msg`Yawns kept spreading, so tap a yawner three times in a row at once.`,
  cold: () => msg`The coffee kept going cold, so tap whoever has it three times in a row.`,
  glance: () => msg`When she stops writing, go straight to anyone near the line.`,
  heavy: () => msg`The nightcaps sank fastest, so give them twice as many taps.`,
  uneven: () => msg`You were quick enough, so now share out your taps, the sleepiest first.`,
};

/** Who was caught, and what to do differently. */
export function firstTermRemark(lesson: LessonView, names: string): MessageDescriptor[] {
  return lesson.fault ? [msg`Asleep: ${names}.`, ADVICE[lesson.fault](lesson)] : [];
}
