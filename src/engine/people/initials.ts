import { memoizeByObject } from '../collections';
import { characters, fold, wordsIn } from '../letters';
import type { Person } from './people';

const namesOf = memoizeByObject(({ given, preferred, family }: Person) => ({
  first: wordsIn(`${given} ${preferred}`),
  all: wordsIn(`${given} ${preferred} ${family}`),
}));

/**
 * A title with these people's names cut to initials, for where a server can read it. Many names are
 * also words, so a family name or one in lower case counts only beside another of that person's.
 */
export function withInitials(title: string, people: readonly Person[]): string {
  // Words and the gaps between them take turns, so a word's neighbours are two places away.
  const parts = title.split(/([\p{L}\p{M}]{2,})/u);
  const folded = parts.map(fold);

  function isName(part: string, at: number): boolean {
    const [word = '', before = '', after = ''] = [folded[at], folded[at - 2], folded[at + 2]];
    return people
      .map(namesOf)
      .some(
        ({ first, all }) =>
          (first.includes(word) && !/^\p{Ll}/u.test(part)) ||
          (all.includes(word) && (all.includes(before) || all.includes(after))),
      );
  }
  return parts
    .map((part, at) => (at % 2 === 1 && isName(part, at) ? `${characters(part)[0]}.` : part))
    .join('');
}
