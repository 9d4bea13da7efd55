import { memoizeByObject } from '../collections';
import { fold } from '../letters';
import type { Verdict } from '../rounds/typed';
import { indexBy } from './index-by';
import { calledName, shownName, type Person } from './people';

const SHORTEST_WITH_TYPO = 5;
/** Doubled letters, an h after the first letter, and a final e as in Anne. */
const SILENT_LETTERS = /([a-z])\1e$|([a-z])\2|([a-z])h/g;
const PARTICLE = /^(de|del|la|las|los|d[aeo]s?|di|van|von|der|den|el|al|bin|ben|san|st\.?)$/i;
const INITIAL = /^[a-z]\.?$/i;
/** Letters that people without the key for them spell out. */
const SPELT_OUT: Partial<Record<string, string>> = { ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th' };

/** A name with all that does not matter taken out: case, accents, spaces and punctuation. */
function bareName(text: string): string {
  return fold(text).replace(/[\s\p{P}\p{Cf}`´ʼʻ]/gu, '');
}

/** The parts of a name, each with the particles that go before it: `de la Cruz`, `Vega`. */
function partsOf(name: string): string[] {
  const marked = name.split(' ').map((word) => word + (PARTICLE.test(word) ? ' ' : '\n'));
  return marked.join('').split('\n').filter(Boolean);
}

/** Each name bare, and again as it is typed without the keys for its letters. */
function spellingsOf(names: string[]): string[] {
  return names
    .flatMap((name) => [name, name.toLowerCase().replace(/./gu, (it) => SPELT_OUT[it] ?? it)])
    .map(bareName)
    .filter(Boolean);
}

/** The ways of saying the name that is shown. */
function formsOf(person: Person): string[] {
  const { family, nickname } = person;
  const given = calledName(person);
  const surnames = partsOf(family);
  const alone = given.split(/[ -]/).filter((word) => !PARTICLE.test(word) && !INITIAL.test(word));
  // A name that came unsplit has any second given name among its surnames.
  const firstSurnames = ['', surnames[0], surnames.at(-2)].filter((name) => name !== undefined);
  const short = [given, ...alone].flatMap((name) => firstSurnames.map((surname) => name + surname));
  return spellingsOf([shownName(person), family + given, ...(given ? short : []), nickname]);
}

/** A given name is right beside the preferred one, and a hyphen parts surnames as a space does. */
const answersFor = memoizeByObject((person: Person): string[] => {
  const family = person.family.replace(/\p{Pd}/gu, ' ');
  const others = [{ family }, { preferred: '' }, { family, preferred: '' }];
  return [person, ...others.map((other) => ({ ...person, ...other }))].flatMap(formsOf);
});

/** In either order. Someone with a single name has none, as classmates may share that. */
const wholeNamesOf = memoizeByObject((person: Person): string[] => {
  const { given, family } = person;
  const firsts = [calledName(person), given].filter((first) => first && family);
  return spellingsOf(firsts.flatMap((first) => [first + family, family + first]));
});

/** One letter changed, added or dropped, or two neighbours swapped. */
function isOneTypoFrom(typed: string, name: string): boolean {
  let same = 0;
  while (same < name.length && typed[same] === name[same]) same++;
  const [a, b] = [typed.slice(same), name.slice(same)];
  const swapped = a.charAt(1) + a.charAt(0) + a.slice(2);
  return a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1) || swapped === b;
}

/** Whether one name is the other, or a slip for it. */
export function isCloseTo(text: string, name: string): boolean {
  return isSlipFor(bareName(text), bareName(name));
}

function isSlipFor(typed: string, meant: string): boolean {
  if (!/^[a-z]+$/.test(meant)) return typed === meant;
  const heard = (spelt: string): string => spelt.replace(SILENT_LETTERS, '$1$2$3');
  return meant.length >= SHORTEST_WITH_TYPO
    ? isOneTypoFrom(typed, meant)
    : heard(typed) === heard(meant);
}

/** Null for a blank, which is not an answer. */
export function judgeName(
  text: string,
  person: Person,
  everyone: readonly Person[],
): Verdict | null {
  if (text.trim() === '') return null;
  const typed = bareName(text);
  const own = wholeNamesOf(person);
  if (own.includes(typed) || text.trim() === shownName(person)) return 'right';
  const answers = answersFor(person);
  if (!answers.some((name) => isSlipFor(typed, name))) return 'wrong';

  const ofOthers = everyone.flatMap(wholeNamesOf).filter((name) => !own.includes(name));
  if (answers.includes(typed)) return ofOthers.includes(typed) ? 'wrong' : 'right';
  const namesAnother =
    ofOthers.some((name) => isSlipFor(typed, name)) ||
    everyone.some((other) => answersFor(other).includes(typed));
  return namesAnother ? 'wrong' : 'close';
}

/** A key that is the same for every way of typing one name. */
export const typedKey = (text: string): string => bareName(text) || text;

/** Those whom a name fits, and whether it fits them letter for letter. */
export interface Fits {
  people: Person[];
  isExact: boolean;
}

/**
 * Finds whom a name that they typed themselves belongs to: the whole of it, else a short form such
 * as `Sam` or `Sam T`, else a slip for either. It may fit nobody, or several.
 */
export function peopleFinder(people: readonly Person[]): (text: string) => Fits {
  const whole = indexBy(people, (one) => [shownName(one), one.given + one.family].map(bareName));
  const shortForms = (one: Person): string[] => [
    ...formsOf(one),
    bareName(one.given),
    bareName(calledName(one) + one.family.charAt(0)),
  ];
  let short: Map<string, Person[]> | undefined;
  const shortOwners = (): Map<string, Person[]> => (short ??= indexBy(people, shortForms));
  return (text) => {
    const typed = bareName(text);
    if (typed === '') return { people: [], isExact: false };
    // A pupil who is listed only as Sam has no better claim to that name than Sam Hill has.
    const exact = /\S \S/.test(text)
      ? (whole.get(typed) ?? shortOwners().get(typed))
      : (shortOwners().get(typed) ?? whole.get(typed));
    const owners =
      exact ??
      [...shortOwners()].flatMap(([name, own]) =>
        name[0] === typed[0] && isSlipFor(typed, name) ? own : [],
      );
    return { people: [...new Set(owners)], isExact: exact !== undefined };
  };
}
