import { characters, MAX_NAME_LENGTH } from '@/engine/letters';
import { shownName } from '@/engine/people/people';
import { filledCells, keyOf, withoutMarker } from '@/shared/tables/cells';
import { readHeader } from './headers';
import { isNameMeaning } from './meanings';
import { PARTICLE } from './read-name';
import type { RowDetails } from './row-reader';
import { isLabel, isStaffRole, isTestName, isTitle } from './values';
import { exactly } from './words';

export type LeftOutReason =
  'no-name' | 'not-a-person' | 'test-account' | 'deleted' | 'staff' | 'duplicate' | 'name-too-long';

const HELP_WORD =
  exactly(`required mandatory optional please enter obb?ligat[oi]+r(e|i[oa]) opcional
  reque?(is|rido) faculta(tif|tivo) pflicht(feld|angabe)? erforderlich eingeben eintragen obrigatorio
  opzionale verplicht optioneel ch?ara[ct]ter(e?s|i) zeichen tekens text[eo]?`);
const EXAMPLE = /\b(e\.g|z\. ?B|bijv|ej|ex|es)\.|: /i;
const isNameHeader = (text: string): boolean => isNameMeaning(readHeader(text)?.meaning);

/** A template's help, where a name should be. Small letters alone may be a name typed in haste. */
function isInstruction(text: string): boolean {
  const words = text.split(/[\s'’]/, 40);
  const small = words.filter((word) => /^\p{Ll}/u.test(word) && !PARTICLE.test(keyOf(word))).length;
  if (EXAMPLE.test(text) || words.some((word) => HELP_WORD.test(keyOf(word)))) return true;
  if (small > 0 && words.filter(isNameHeader).length + Math.min(small, 2) > 2) return true;
  return small > 1 && (/\p{L}{5}[.!?]( |$)/u.test(text) || (small > 4 && /^\p{Lu}/u.test(text)));
}

function isNotAPerson({ person }: RowDetails, cells: string[]): boolean {
  const { given, family, preferred, emailHash } = person;
  const name = shownName(person);
  if (isInstruction(name)) return true;
  if (emailHash || !(given || family || preferred)) return false;
  const [first = '', second] = filledCells(cells);
  if (!/\p{L}/u.test(name) || isLabel(name) || (family && isNameHeader(name))) return true;
  if (second === undefined)
    return isTitle(withoutMarker(first)) || readHeader(name)?.kind === 'pupil';
  // A label can sit in one name column with its value in the other: `Total, 25`.
  if (isLabel(first) && !/\p{L}/u.test(second) && name.includes(second)) return true;
  return first.endsWith(':') || [isLabel, isNameHeader].some((is) => is(given) && is(family));
}

/** Why a row is no pupil, going by that row alone. */
export function reasonToLeaveOut(details: RowDetails, cells: string[]): LeftOutReason | null {
  const { person, role } = details;
  const name = shownName(person);
  if (!name) return filledCells(cells).slice(0, 2).some(isLabel) ? 'not-a-person' : 'no-name';
  if ([name, person.username].some(isTestName) || /student ?view/i.test(role))
    return 'test-account';
  if (isNotAPerson(details, cells)) return 'not-a-person';
  if (name.length > MAX_NAME_LENGTH && characters(name).length > MAX_NAME_LENGTH)
    return 'name-too-long';
  if (details.isWithdrawn) return 'deleted';
  return role && isStaffRole(role) ? 'staff' : null;
}
