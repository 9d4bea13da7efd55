import { memoryAfter } from '@/engine/classmates/practice';
import { newClass, newPerson } from '@/engine/people/people';
import { review } from '@/shared/practice/scheduler';

export const DAY = 86_400_000;
export const MONDAY = 20_829;

export const todayOf = (day) => ({ day, endsAt: (day + 1) * DAY - 1 });

const letter = (at) => 'abcdefghij'[at].repeat(3);

/** A class that has never been practised. Its people are `${id}0`, `${id}1` and so on. */
export function studied(id, size, goal = null) {
  const people = Array.from({ length: size }, (_, at) =>
    newPerson(`${id}${at}`, { given: [...String(at)].map(letter).join('x'), photoId: 'photo' }),
  );
  return { schoolClass: newClass(id, id, people), memories: [], goal };
}

/** Takes in an answer as the practice history does. */
export function record(one, answer, now) {
  const before = one.memories.find(({ personId }) => personId === answer.personId);
  const day = Math.floor(now / DAY);
  const after = memoryAfter(before, answer, review(before, answer.recall, now), day);
  one.memories = [...one.memories.filter((memory) => memory !== before), after];
}
