import type { I18n } from '@lingui/core';
import { msg, plural } from '@lingui/core/macro';
import { cardOf, isWord, type WordList } from '@/engine/study/cards';
import { cardsOfWay, type PackWay } from '@/engine/study/study';
import { languageName } from '@/records/packs/any-language';
import { WAY_DETAILS } from '@/shared/questions/boards';

/** Why a way to play can ask none of a pack's words, or null if it can ask some. */
export function whyNot(pack: WordList, way: PackWay, i18n: I18n): string | null {
  if (pack.entries.length === 0) return i18n._(msg`There are no words here yet.`);
  if (cardsOfWay(pack, way).length > 0) return null;
  if (way === 'hangman' && !pack.entries.some((entry) => isWord(cardOf(pack, entry))))
    return i18n._(msg`Hangman needs answers that are words.`);
  return i18n._(WAY_DETAILS[way].whyNot(languageName(pack.language, i18n.locale)));
}

/** How many entries do not suit a way to play. Null if all do, or none. */
export function leftOutBy(pack: WordList, way: PackWay, i18n: I18n): string | null {
  const [all, suited] = [pack.entries.length, cardsOfWay(pack, way).length];
  if (suited === 0 || suited === all) return null;
  const name = i18n._(WAY_DETAILS[way].title);
  return i18n._(
    msg`${name} leaves out ${plural({ left: all - suited }, { one: '# that does', other: '# that do' })} not suit it.`,
  );
}
