import { fold } from './letters';
import { shownName, type Person } from './people';

/** `close` counts as right, and the spelling is shown. */
export type Verdict = 'right' | 'close' | 'wrong';

const SHORTEST_WITH_TYPO = 5;
const PARTICLE = /^(de|del|la|las|los|d[aeo]s?|di|van|von|der|den|el|al|bin|ben|san|st\.?)$/i;
/** Letters that people without the key for them spell out. */
const SPELT_OUT: Partial<Record<string, string>> = { ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th' };

/** A name with all that does not matter taken out: case, accents, spaces and punctuation. */
function bareName(text: string): string {
  return fold(text).replace(/[\s\p{P}\p{Cf}`´ʼʻ]/gu, '');
}

function firstSurname(family: string): string {
  const words = family.split(' ');
  return words.slice(0, words.findIndex((word) => !PARTICLE.test(word)) + 1).join(' ');
}

function answersFor(person: Person): string[] {
  const { family, nickname } = person;
  const given = person.preferred || person.given;
  return [shownName(person), family + given, given, given + firstSurname(family), nickname]
    .flatMap((name) => [name, name.toLowerCase().replace(/./gu, (it) => SPELT_OUT[it] ?? it)])
    .map(bareName)
    .filter(Boolean);
}

/** One letter changed, added or dropped, or two neighbours swapped. */
function isOneTypoFrom(typed: string, name: string): boolean {
  if (name.length < SHORTEST_WITH_TYPO || !/^[a-z]+$/.test(name)) return false;
  let same = 0;
  while (same < name.length && typed[same] === name[same]) same++;
  const [a, b] = [typed.slice(same), name.slice(same)];
  const swapped = a.charAt(1) + a.charAt(0) + a.slice(2);
  return a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1) || swapped === b;
}

/** Null for a blank, which is not an answer. */
export function judgeName(
  text: string,
  person: Person,
  everyone: readonly Person[],
): Verdict | null {
  if (text.trim() === '') return null;
  const typed = bareName(text);
  const answers = answersFor(person);
  if (answers.includes(typed) || text.trim() === shownName(person)) return 'right';
  if (!answers.some((name) => isOneTypoFrom(typed, name))) return 'wrong';
  return everyone.some((other) => answersFor(other).includes(typed)) ? 'wrong' : 'close';
}
