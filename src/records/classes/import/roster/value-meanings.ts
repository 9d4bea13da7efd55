import { shareOf } from '@/engine/statistics';
import { filledCells, withoutMarker } from '@/shared/tables/cells';
import { isCommonGivenName } from './given-names';
import { rosterColumn, type ColumnMeaning, type RosterRow } from './meanings';
import { isWholeName } from './read-name';
import { isEmail, isNameLike, isRole } from './values';

const PICTURE = /\.(jpe?g|png|webp|gif|heic|bmp|avif)$/i;
const ID = /^#?(\p{L}{0,3}-?\d{3,}\p{L}?|\p{L}\d{2,})$/u;
const NOT_A_NAME =
  /^(\p{L}|yes|no|s[ií]|true|false|male|female|boy|girl|hombre|mujer|presente?|absent|ausente|activ[eo]|oui|non|ja|nein|nee|sim|não|(f[eé]m+in|masc[uh]i?l)\p{L}+|männlich|weiblich|jongen|meisje)$/iu;

const SEX = /^([男女][性子生]?|[남여][자성]?|ذكر|أنثى|זכר|נקבה|ชาย|หญิง)$/u;
/** Chinese, Japanese and Korean write a whole name with no space. */
const UNSPACED_NAME = /^[\p{sc=Han}\p{sc=Hang}]\p{Lo}{2,}$/u;

const repeats = (all: string[]): boolean => all.length > 2 && new Set(all).size * 2 <= all.length;

function plainMeaning(values: string[]): ColumnMeaning | null {
  const mostly = (test: (value: string) => boolean): boolean => shareOf(values, test) > 0.6;
  if (mostly(isEmail)) return 'email';
  if (mostly((value) => PICTURE.test(value))) return 'photo';
  if (mostly(isRole)) return 'role';
  if (mostly((value) => ID.test(value)) && !repeats(values)) return 'id';
  if (mostly((value) => /^(\p{L}+ )?\d{1,2}[ºª°]? ?(\p{L}+ )?\p{L}$/u.test(value))) return 'group';
  if (mostly((value) => SEX.test(value))) return 'ignore';
  const isName = (value: string): boolean =>
    isNameLike(value) && (!NOT_A_NAME.test(value) || /\p{Lo}/u.test(value));
  return mostly(isName) ? null : 'ignore';
}

/** Which of the columns of words, in the order in which they stand, hold which part of a name. */
function nameMeanings(columns: string[][]): ColumnMeaning[] {
  const [first = [], second, third] = columns;
  const hasSmallLetters = /\p{Ll}/u.test([first, second].join());
  // Beside a column in small letters, one in capitals holds the family names.
  const givenNameShare = (values: string[] = []): number =>
    shareOf(values, (value) => isCommonGivenName(withoutMarker(value).split(' ')[0])) -
    shareOf(values, (value) => /^\P{Ll}*\p{Lu}{2}$/u.test(value)) * Number(hasSmallLetters);
  if (!second || shareOf(first, (value) => value.includes(',')) > 0.5) return ['whole'];
  if (shareOf(first, (value) => UNSPACED_NAME.test(value)) > 0.5) return ['whole'];
  if (givenNameShare(third) > Math.max(givenNameShare(first), givenNameShare(second), 0.3)) {
    return shareOf(first, (v) => v.includes(' ')) > 0.5 ? ['whole'] : ['family', 'family', 'given'];
  }
  if (givenNameShare(second) > givenNameShare(first) && shareOf(second, isWholeName) <= 0.5)
    return ['family', 'given'];
  if (shareOf(first, isWholeName) > 0.5) return ['whole'];
  if (shareOf(second, isWholeName) > 0.5 && givenNameShare(second) > givenNameShare(first))
    return ['ignore', 'whole'];
  return ['given', 'family'];
}

/** What each column means, going by what is in it. Only the columns marked open are looked at. */
export function valueMeanings(open: boolean[], rows: RosterRow[]): ColumnMeaning[] {
  // Titles and notes would distort the counts.
  const wide = rows.filter(({ cells }) => filledCells(cells).length > 1);
  const sample = (wide.length * 2 >= rows.length ? wide : rows).slice(0, 200);
  const columns = open.map((isOpen, at) => (isOpen ? rosterColumn(sample, at) : []));
  const plain = columns.map(plainMeaning);
  const meanings = plain.map((meaning, at) =>
    meaning && plain.indexOf(meaning) === at ? meaning : 'ignore',
  );

  let words = columns.flatMap((values, at) => (plain[at] === null ? [{ at, values }] : []));
  const narrow = (test: (values: string[]) => boolean): void => {
    const passing = words.filter(({ values }) => test(values));
    if (passing.length > 0) words = passing;
  };
  const isLogin = (values: string[]): boolean =>
    values.every((value) => /^[a-z][a-z\d._-]*$/.test(value));
  const login = words.find(({ values }) => isLogin(values));
  narrow((values) => values.length * 2 > sample.length);
  narrow((values) => !isLogin(values));
  narrow((values) => !repeats(values));
  if (login && !words.includes(login)) meanings[login.at] = 'username';

  nameMeanings(words.map(({ values }) => values)).forEach((meaning, place) => {
    const at = words[place]?.at;
    if (at !== undefined) meanings[at] = meaning;
  });
  return meanings;
}
