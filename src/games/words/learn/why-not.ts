import { cardsFor, type WordList } from '../../../engine/words/cards';
import type { StudyWay } from '../../../engine/words/study';
import { languageName } from '../packs/any-language';
import type { useMessages } from './messages';

/** Why a way to play can ask none of a pack's words, or null if it can ask some. */
export function whyNot(
  pack: WordList,
  way: StudyWay,
  t: ReturnType<typeof useMessages>,
): string | null {
  if (pack.entries.length === 0) return t.learn.cannot.empty;
  if (way === 'practice' || way === 'spell' || cardsFor(pack, way).length > 0) return null;
  return way === 'hangman'
    ? t.packs.noKeys(languageName(pack.language, t.language))
    : t.learn.cannot[way];
}
