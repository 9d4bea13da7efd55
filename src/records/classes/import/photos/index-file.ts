import { fold, tidy } from '@/engine/letters';
import { shareOf } from '@/engine/statistics';
import type { IndexRow } from '../reading/findings';
import { PICTURE_EXTENSION, pathParts } from './names';

const HEADERS = {
  folder: /^(image|photo)?(folder|directory)(name)?$|^carpeta$/,
  file: /^(image|photo)?file(name)?$|^(image|photo)(name)?$|^archivo$/,
  grade: /^grade$|^grado$/,
  family: /^(last|family|sur)(name)?$|^apellidos?$/,
  given: /^(first|given)(name)?$|^nombre$/,
  homeroom: /^homeroom$|^grupo$/,
  id: /^(student|subject)?(id|number)$/,
};
type Columns = Record<keyof typeof HEADERS, number>;

/** A school photographer's (PSPA) index. The volume comes first, and no standard column is an ID. */
const PSPA: Columns = { folder: 1, file: 2, grade: 3, family: 4, given: 5, homeroom: 6, id: -1 };
const NAME_HEADER =
  /^(student|full|first|last|given|family|sur|preferred|display)?name$|^(nombre|apellido)(?!deusuario)/;

const bare = (header: string): string => fold(header).replace(/[^a-z]/g, '');
const isFile = (cell = ''): boolean => cell.length < 1000 && PICTURE_EXTENSION.test(cell);
const mostly = (rows: string[][], fits: (row: string[]) => boolean): boolean =>
  shareOf(rows, fits) > 0.5;

function readPairs(rows: string[][]): IndexRow[] | null {
  const [first = []] = rows;
  const header = first.some(isFile) ? [] : first;
  if (header.some((cell) => NAME_HEADER.test(bare(cell)))) return null;
  const body = header.length > 0 ? rows.slice(1) : rows;
  for (const at of [0, 1]) {
    const listed = body.filter((row) => row[at] && row[1 - at]);
    // A space or a lone capitalised word makes it a name, and the table a class list.
    const isId = (cell = ''): boolean => !/\s|^\p{Lu}\p{Ll}+$/u.test(cell) && !isFile(cell);
    if (!mostly(listed, (row) => isFile(row[at]) && isId(row[1 - at]))) continue;
    return listed.map((row) => ({
      file: pathParts(row[at] ?? '').join('/'),
      id: row[1 - at] ?? '',
      given: '',
      family: '',
      group: '',
    }));
  }
  return null;
}

/** A folder column is what tells a photographer's header from that of a class list. */
function columnsFrom(header: string[]): Columns | null {
  const places = Object.entries(HEADERS).map(([what, pattern]) => [
    what,
    header.findIndex((cell) => pattern.test(bare(cell))),
  ]);
  const columns = Object.fromEntries(places) as Columns;
  return Math.min(columns.folder, columns.file, columns.family) < 0 ? null : columns;
}

function isPhotographersIndex(rows: string[][]): boolean {
  const volumes = new Set(rows.map(([volume]) => volume));
  const isName = (cell = ''): boolean => /^[^\d@]+$/.test(cell);
  return (
    isFile(rows[0]?.[PSPA.file]) &&
    volumes.size <= Math.ceil(rows.length / 10) &&
    mostly(rows, (row) => isName(row[PSPA.family]) && isName(row[PSPA.given]))
  );
}

/** The rows of a table that says whose each photo file is, or null for any other table. */
export function readPhotoIndex(table: string[][]): IndexRow[] | null {
  const rows = table.map((row) => row.map(tidy)).filter((row) => row.some(Boolean));
  if (rows.every((row) => !row.slice(2).some(Boolean))) return readPairs(rows);
  const columns = columnsFrom(rows[0] ?? []) ?? (isPhotographersIndex(rows) ? PSPA : null);
  if (!columns) return null;
  const index = rows
    .filter((row) => isFile(row[columns.file]))
    .map((row) => {
      const cell = (what: keyof Columns): string => row[columns[what]] ?? '';
      return {
        file: pathParts(`${cell('folder')}/${cell('file')}`).join('/'),
        id: cell('id'),
        given: cell('given'),
        family: cell('family'),
        group: cell('homeroom') || cell('grade'),
      };
    });
  return index.length > 0 ? index : null;
}
