import type { Person } from '../../../../engine/classmates/people';
import { cleanCell, filled, keyOf } from '../../../../shared/tables/cells';
import { hashEmail } from './email-hash';
import { activeFlag, deletedFlag, familyFirst, readHeader, secondSurname } from './headers';
import { columnOf, MEANINGS, type Meaning, type Roster } from './meanings';
import { readName } from './read-name';
import { isEmail, isWithdrawnStatus, isPlaceholder } from './values';

export interface RowDetails {
  person: Omit<Person, 'id' | 'photoId'>;
  /** One for each ID column, the best first; empty where the cell is. */
  ids: string[];
  photoFile: string;
  role: string;
  isWithdrawn: boolean;
}

const YES = /^(y|yes|s[ií]?|true|verdadero|1|x)$/i;
const NO = /^(n|no|false|falso|0)$/i;
const ADDRESS = /(?: [-–] )?[<(]?(?<![^\s<>(),;@])([^\s<>(),;@]+@[^\s<>(),;@]+\.\p{L}+)[>)]?/gu;
/** Long enough that a name cut here is still too long, short enough to keep patterns quick. */
const MAX_CELL = 500;

/** Takes off what exporters put round a code so that a spreadsheet leaves it alone. */
function cleanId(cell: string): string {
  const bare = cell.replace(/^="(.*)"$|^[#']/, '$1');
  // `1.23E+11` has lost its digits, and would make everyone the same person.
  return isPlaceholder(bare) || /^\d[.,]\d+E\+\d+$/i.test(bare)
    ? ''
    : bare.replace(/^(\d+)\.0$/, '$1');
}

function leadingSurnames({ headers, meanings, rows }: Roster): number {
  const at = meanings.indexOf('whole');
  const key = readHeader(headers?.[at] ?? '')?.key ?? '';
  if (!familyFirst.has(key) || columnOf(rows, at).some((name) => name.includes(','))) return 0;
  return /^(apellidos|cognoms)/.test(key) ? 2 : 1;
}

/** Makes the function that reads one row by the roster's meanings. */
export function rowReader(roster: Roster): (cells: string[]) => RowDetails {
  const headers = roster.meanings.map((_, at) => readHeader(roster.headers?.[at] ?? ''));
  const order = (at: number): number =>
    roster.meanings[at] === 'id'
      ? (headers[at]?.rank ?? 1000)
      : Number(secondSurname.has(headers[at]?.key ?? ''));
  const columns = new Map(
    MEANINGS.map((wanted) => [
      wanted,
      roster.meanings
        .flatMap((meaning, at) => (meaning === wanted ? [at] : []))
        .sort((a, b) => order(a) - order(b)),
    ]),
  );
  const surnames = leadingSurnames(roster);

  return (cells) => {
    const all = (meaning: Meaning): string[] =>
      (columns.get(meaning) ?? []).map((at) => cleanCell((cells[at] ?? '').slice(0, MAX_CELL)));
    const real = (meaning: Meaning): string[] =>
      filled(all(meaning)).filter((cell) => !isPlaceholder(cell));
    const first = (meaning: Meaning): string => real(meaning)[0] ?? '';

    // An address can turn up in a name, a username or an ID, and is not to be kept in any of them.
    const addresses = real('email')
      .flatMap((cell) => cell.replace(/^mailto:/i, '').split(/[\s,;<>]/))
      .filter(isEmail);
    const local = (text: string): string => {
      if (!isEmail(text)) return text;
      addresses.push(text);
      return text.slice(0, text.indexOf('@'));
    };
    let username = local(cleanId(first('username')));
    const named = (meaning: Meaning): string => {
      const text =
        meaning === 'family' || meaning === 'given' ? real(meaning).join(' ') : first(meaning);
      if (!text.includes('@')) return text;
      return text.replace(ADDRESS, (_, address: string) => {
        const login = local(address);
        username ||= login;
        return '';
      });
    };
    const name = readName(
      {
        whole: named('whole'),
        given: named('given'),
        family: named('family'),
        preferred: named('preferred'),
      },
      surnames,
    );
    const ids = all('id').map(cleanId).map(local);
    const isWithdrawn = (columns.get('status') ?? []).some((at) => {
      const [key, value] = [headers[at]?.key ?? '', cells[at] ?? ''];
      if (activeFlag.has(key) && NO.test(keyOf(value))) return true;
      return (deletedFlag.has(key) && YES.test(value)) || isWithdrawnStatus(value);
    });

    return {
      person: {
        ...name,
        nickname: '',
        note: '',
        username,
        schoolId: filled(ids)[0] ?? '',
        group: first('group'),
        emailHash: hashEmail(addresses[0] ?? ''),
      },
      ids,
      photoFile: first('photo'),
      role: first('role'),
      isWithdrawn,
    };
  };
}
