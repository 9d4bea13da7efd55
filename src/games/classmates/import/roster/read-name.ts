import { splitName, type Person } from '../../../../engine/classmates/people';
import { tidy } from '../../../../engine/letters';
import { keyOf, vocabulary, withoutMarker } from '../../../../shared/tables/cells';
import { isCommonGivenName } from './given-names';

type Name = Pick<Person, 'given' | 'family'>;

interface NameCells extends Name {
  whole: string;
  preferred: string;
}

/** What meeting software and gradebooks add to a name. */
const TAG =
  / ?[([](guest|external|unverified|host|organi[sz]er|invitad[oa]|extern[oa]|no comprobado|sin (comprobar|verificar)|(she|he|they|ella|él)\/[\p{L}/]+)[)\]]/giu;
const SUFFIX = /, ?((?:Jr|Sr|II|III|IV)\.?)(?=,|$)/;
const PARTICLES = vocabulary(
  'de del la las los san y van von der den da di do dos du le el al bin',
);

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
    if (!PARTICLES.has(keyOf(words[end++] ?? ''))) found++;
  }
  return { given: words.slice(end).join(' '), family: words.slice(0, end).join(' ') };
}

function plain(cell: string): string {
  return cell && tidy(withoutMarker(cell.replace(TAG, '')));
}

function includesWords(text: string, part: string): boolean {
  return ` ${text.replaceAll(',', ' ')} `.toLowerCase().includes(` ${part} `.toLowerCase());
}

/**
 * Puts a name together from whichever of its columns are filled. `leadingSurnames` is how many
 * surnames start a whole name that has no comma.
 */
export function readName(cells: NameCells, leadingSurnames: number): Name & { preferred: string } {
  const whole = plain(cells.whole);
  let name = { given: plain(cells.given), family: plain(cells.family) };
  if (whole && !(name.given && name.family)) {
    if (name.family && !includesWords(whole, name.family)) name.given = whole;
    else if (name.given && !includesWords(whole, name.given)) name.family = whole;
    else if (name.given && whole.startsWith(`${name.given} `))
      name.family = whole.slice(name.given.length + 1);
    else name = leadingSurnames ? splitFamilyFirst(whole, leadingSurnames) : splitWhole(whole);
  } else if (!name.given !== !name.family && (name.given + name.family).includes(',')) {
    name = splitWhole(name.given + name.family);
  } else if (name.given.includes(',') && includesWords(name.given, name.family)) {
    name = splitWhole(name.given);
  } else if (name.given.endsWith(` ${name.family}`) && !isCommonGivenName(name.family)) {
    name.given = name.given.slice(0, -name.family.length - 1);
  }

  // Some systems fill the preferred name with the whole of it.
  let preferred = plain(cells.preferred);
  if (preferred.includes(',')) preferred = splitWhole(preferred).given;
  if (preferred.endsWith(` ${name.family}`))
    preferred = preferred.slice(0, -name.family.length - 1);
  return { ...name, preferred: preferred === name.given ? '' : preferred };
}
