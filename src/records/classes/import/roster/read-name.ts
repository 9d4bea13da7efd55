import { tidy } from '@/engine/letters';
import { splitName, withoutFamily, type Person } from '@/engine/people/people';
import { shareOf } from '@/engine/statistics';
import { keyOf, withoutMarker } from '@/shared/tables/cells';
import { isCommonGivenName } from './given-names';
import type { Header } from './headers';
import { isLabel, isTitle } from './values';
import { exactly } from './words';

type Name = Pick<Person, 'given' | 'family'>;
type Splitter = (whole: string) => Name;

/** What meeting software and gradebooks add to a name. */
const TAG =
  / ?[([](guest|extern(al|[oae])?|unverified|host|organi[sz]er|invit(ad[oa]|ée?)|gast|convidad[oa]|ospite|no comprobado|sin (comprobar|verificar)|(she|he|they|ella|él)\/[\p{L}/]+)[)\]]/giu;
const SUFFIX = /, ?((?:Jr|Sr|II|III|IV)\.?)(?=,|$)/;
export const PARTICLE = exactly(
  'd[aeiou]?s? del(la)? l[aeo]s? san y e van v[oa]n de[nr] te[nr]? zu el al bint? binti',
);
/** `LE GALL Jean-Noé`, `van DIJK Sem`, `McKAY Ian`: words in capitals, then words that are not. */
const CAPITALS_FIRST = /^((?:\p{Ll}+ ){0,2}(?:\S*\p{Lu}{2}ß? )+)(?!.*\p{Lu}{2})(\p{Lu}.*)$/u;

function splitWhole(whole: string): Name {
  const suffix = SUFFIX.exec(whole)?.[1] ?? '';
  const { given, family } = splitName(whole.replace(SUFFIX, ''));
  return { given, family: tidy(`${family} ${suffix}`) };
}

/** Splits a name whose header says that its surnames come first, though no comma ends them. */
function splitFamilyFirst(whole: string, surnames: number): Name {
  const words = whole.split(' ');
  if (isCommonGivenName(words[0]) && !isCommonGivenName(words.at(-1))) return splitWhole(whole);
  let [end, found] = [0, 0];
  while (found < surnames && end < words.length - 1) {
    if (found > 0 && isCommonGivenName(words[end])) break;
    if (!PARTICLE.test(keyOf(words[end++] ?? ''))) found++;
  }
  return { given: words.slice(end).join(' '), family: words.slice(0, end).join(' ') };
}

const plain = (cell: string): string => cell && tidy(withoutMarker(cell.replace(TAG, '')));

export function includesWords(text: string, part: string): boolean {
  return ` ${text.replaceAll(',', ' ')} `.toLowerCase().includes(` ${part} `.toLowerCase());
}

/** More than a given name of several words, as `Anne Marie` is. */
export function isWholeName(text: string): boolean {
  const last = text.slice(0, 200).split(' ').slice(1).at(-1);
  return last !== undefined && (!isCommonGivenName(last) || /^\p{Lu}{2}.*\p{Ll}$/u.test(text));
}

/** Which way round names are is a habit of their whole column: `AJ Cole` alone shows nothing. */
export function splitterFor(column: string[], header: Header | undefined): Splitter {
  const names = column
    .slice(0, 200)
    .map((cell) => plain(cell.slice(0, 200)))
    .filter((name) => /^[^,\d]+ [^,\d]+$/.test(name) && !isTitle(name) && !isLabel(name));
  const surnames = header?.kind === 'surnamesFirst' ? 2 : Number(header?.kind === 'familyFirst');
  const byHeader = surnames > 0 && !column.some((name) => name.includes(','));
  const byCapitals =
    byHeader ||
    (shareOf(names, (name) => CAPITALS_FIRST.test(name)) > 0.8 &&
      names.some((name) => !/^\p{Lu}J /u.test(name)));
  return (whole) => {
    const [, family, given] = (byCapitals && CAPITALS_FIRST.exec(whole)) || [];
    if (family && given && !whole.includes(',')) return { given, family: family.trim() };
    return byHeader ? splitFamilyFirst(whole, surnames) : splitWhole(whole);
  };
}

/** Puts a name together from whichever of its columns are filled. */
export function readName(
  cell: (meaning: 'whole' | 'given' | 'family' | 'preferred') => string,
  split: Splitter,
): Name & { preferred: string } {
  const whole = plain(cell('whole'));
  let name = { given: plain(cell('given')), family: plain(cell('family')) };
  if (whole && !(name.given && name.family)) {
    if (name.family && !includesWords(whole, name.family)) name.given = whole;
    else if (name.given && !includesWords(whole, name.given)) name.family = whole;
    else if (name.given && whole.startsWith(`${name.given} `))
      name.family = whole.slice(name.given.length + 1);
    else if (name.given && whole.endsWith(` ${name.given}`) && !whole.includes(','))
      name.family = whole.slice(0, -name.given.length - 1);
    else name = split(whole);
  } else if (!name.given !== !name.family && (name.given + name.family).includes(',')) {
    name = splitWhole(name.given + name.family);
  } else if (name.given.includes(',') && includesWords(name.given, name.family)) {
    name = splitWhole(name.given);
  } else if (name.given.endsWith(` ${name.family}`) && !isCommonGivenName(name.family)) {
    name.given = name.given.slice(0, -name.family.length - 1);
  }

  const called = plain(cell('preferred'));
  const preferred = withoutFamily(
    called.includes(',') ? splitWhole(called).given : called,
    name.family,
  );
  return { ...name, preferred: preferred === name.given ? '' : preferred };
}
