import { groupBy } from '@/engine/collections';
import { characters, MAX_NAME_LENGTH } from '@/engine/letters';
import type { Medium, Person } from '@/engine/people/people';
import { shareOf } from '@/engine/statistics';
import { cleanCell, filledCells, keyOf } from '@/shared/tables/cells';
import { hashEmail } from './email-hash';
import { readHeader, type Header } from './headers';
import { rosterColumn, type ColumnMeaning, type Roster } from './meanings';
import { readName, splitterFor } from './read-name';
import { isEmail, isPlaceholder, isWithdrawnStatus } from './values';

export interface RowDetails {
  person: Omit<Person, 'id' | Medium | 'schoolId' | 'memo'>;
  /** One for each ID column, the best first; empty where the cell is. */
  ids: string[];
  photoFile: string;
  role: string;
  isWithdrawn: boolean;
}

const YES = /^(y|yes|si?|sim|true|verdade(ro|iro)|oui|vrai|ja?|wahr|vero|waar|1|x)$/;
const NO = /^(n|non?|nein|nee|nao|fals[eo]|faux|falsch|onwaar|0)$/;
const ADDRESS = /(?: [-–] )?[<(]?(?:mailto:)?([^\s<>(),;@:]+@[^\s<>(),;@]+)[>)]?/gu;
/** Long enough that a name cut here is still too long, short enough to keep patterns quick. */
const MAX_CELL = 500;

const hasDigit = (text: string): boolean => /\d/.test(text);

/** Orders the columns of one meaning. One that was not headed as such goes after a first surname. */
const place = (header: Header | undefined, meaning: ColumnMeaning): number =>
  header?.meaning === meaning ? header.rank : 2;

/** Takes off what exporters put round a code, and the domain off an address. */
function cleanId(cell: string): string {
  const bare = cell.replace(/^="(.*)"$|^[#']/, '$1').replace(/^(\d+)\.0$|@.*/, '$1');
  // `1.23E+11` has lost its digits.
  return isPlaceholder(bare) || /^\d[.,]\d+E\+\d+$/i.test(bare) ? '' : bare;
}

/** Makes the function that reads one row by the roster's meanings. */
export function rowReader({ headers, meanings, rows }: Roster): (cells: string[]) => RowDetails {
  const columns = groupBy(
    meanings
      .map((meaning, at) => ({ meaning, at, header: readHeader(headers?.[at]) }))
      .sort((a, b) => place(a.header, a.meaning) - place(b.header, b.meaning)),
    ({ meaning }) => meaning,
  );
  const of = (meaning: ColumnMeaning) => columns.get(meaning) ?? [];
  const [whole] = of('whole');
  const split = splitterFor(rosterColumn(rows, whole?.at ?? -1), whole?.header);
  // Among numbers, a word such as `pending` is no ID.
  const isNumbered = of('id').map(({ at }) => shareOf(rosterColumn(rows, at), hasDigit) >= 0.5);

  return (cells) => {
    const all = (meaning: ColumnMeaning): string[] =>
      of(meaning).map(({ at }) => cleanCell((cells[at] ?? '').slice(0, MAX_CELL)));
    const text = (meaning: ColumnMeaning): string => {
      const real = filledCells(all(meaning)).filter((cell) => !isPlaceholder(cell));
      return meaning === 'family' || meaning === 'given' ? real.join(' ') : (real[0] ?? '');
    };
    // An address can turn up in any column, and is not to be kept in any of them.
    const words = (meaning: ColumnMeaning): string => text(meaning).replace(ADDRESS, '').trim();
    const short = (meaning: ColumnMeaning): string =>
      characters(words(meaning)).slice(0, MAX_NAME_LENGTH).join('');
    const addressIn = (...where: ColumnMeaning[]): string =>
      [...where.flatMap(all).join(' ').matchAll(ADDRESS)][0]?.[1] ?? '';
    const inName = addressIn('whole', 'given', 'family', 'preferred');

    return {
      person: {
        ...readName(words, split),
        nickname: short('nickname'),
        note: short('note'),
        pronouns: short('pronouns'),
        username: cleanId(text('username') || inName),
        group: text('group'),
        emailHash: hashEmail(addressIn('email', 'username') || inName || addressIn('id')),
      },
      ids: all('id').map((id, at) =>
        isNumbered[at] && !hasDigit(id) && !isEmail(id) ? '' : cleanId(id),
      ),
      photoFile: text('photo'),
      role: text('role'),
      isWithdrawn: of('status').some(({ at, header }) => {
        const flag = header?.kind === 'activeFlag' ? NO : header?.kind === 'deletedFlag' && YES;
        return (flag && flag.test(keyOf(cells[at] ?? ''))) || isWithdrawnStatus(cells[at] ?? '');
      }),
    };
  };
}
