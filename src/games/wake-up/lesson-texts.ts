import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { AnyLevelId } from '@/engine/wake-up/level-ids';

export function levelName(id: AnyLevelId): MessageDescriptor {
  return id === 'detention' ? msg`Detention` : msg`Level ${{ number: id }}`;
}

export const LESSON_ENDINGS = { won: msg`Wide awake!`, lost: msg`Caught napping!` };

export const LESSON_TEXTS = {
  1: {
    title: msg`First bell`,
    idea: msg`Tap sleepy students, or press their numbers. Keep every meter above its line until the teacher turns round.`,
  },
  2: {
    title: msg`Monday`,
    idea: msg`The same four, after a long weekend. They start out sleepier.`,
  },
  3: {
    title: msg`Long division`,
    idea: msg`Six students and a longer lesson. Go for the sleepiest first.`,
  },
  4: {
    title: msg`After lunch`,
    idea: msg`Eight full tummies, and one is already nodding. Your taps are stronger now.`,
  },
  5: {
    title: msg`Full house`,
    idea: msg`Ten students for a whole minute, and half of them are asleep already.`,
  },
  6: {
    title: msg`The impossible one`,
    idea: msg`Almost everyone is asleep before it starts. They say that it cannot be done.`,
  },
  7: {
    title: msg`The glance`,
    idea: msg`When the teacher stops writing, you have three seconds. Then she looks round, and anyone asleep is caught.`,
  },
  8: {
    title: msg`Heavy sleepers`,
    idea: msg`The three in nightcaps get sleepy twice as fast. Keep an eye on them.`,
  },
  9: {
    title: msg`Catching yawns`,
    idea: msg`Quick, tap a yawning student three times in a row, or the yawn spreads and their neighbours lose 20.`,
  },
  10: {
    title: msg`Coffee break`,
    idea: msg`Tap whoever has the coffee three times in a row before it goes cold, and their whole row gains 20.`,
  },
  11: {
    title: msg`Film day`,
    idea: msg`While the film is on, the meters go dark. Watch their faces instead.`,
  },
  12: {
    title: msg`The big test`,
    idea: msg`When the teacher listens, hands off! A tap then takes energy away.`,
  },
  13: {
    title: msg`Art room`,
    idea: msg`A nudge costs a bolt, and bolts come back slowly. Spend them on whoever needs one.`,
  },
  14: {
    title: msg`Sports hall`,
    idea: msg`Pick the paper plane, then a desk. For two bolts it wakes the whole row.`,
  },
  15: {
    title: msg`Canteen`,
    idea: msg`Keep a chatterbox’s meter green, and the neighbours wake up for free.`,
  },
  16: {
    title: msg`Library`,
    idea: msg`A note is passed from one sleepy neighbour to the next. Wait for a long chain.`,
  },
  17: {
    title: msg`Coach trip`,
    idea: msg`A snorer drags the neighbours down, and only a nudge gets past those earmuffs.`,
  },
  18: {
    title: msg`Science lab`,
    idea: msg`Reach whoever is under a cloud before it drops, and it blows away.`,
  },
  19: {
    title: msg`Greenhouse`,
    idea: msg`A window wakes half the class, but it creaks. Fill the noise bar and she turns round.`,
  },
  20: {
    title: msg`Music room`,
    idea: msg`Save up for the drums: while they play, she cannot hear the window.`,
  },
  21: {
    title: msg`Prize day`,
    idea: msg`One last speech, and every trick that you know. On to summer!`,
  },
  detention: {
    title: msg`How long can you last?`,
    idea: msg`It never ends, and they get sleepier and sleepier. The teacher keeps looking round, until someone is caught.`,
  },
};
