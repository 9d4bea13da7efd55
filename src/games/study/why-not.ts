import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { cardsFor, type WordList } from '@/engine/study/cards';
import type { StudyWay } from '@/engine/study/study';
import { languageName } from '@/records/packs/any-language';

const CANNOT = {
  unscramble: msg`Unscramble needs words with two different letters or more.`,
  match: msg`Match needs hints or pictures for two words or more.`,
};

/** Why a way to play can ask none of a pack's words, or null if it can ask some. */
export function whyNot(pack: WordList, way: StudyWay, i18n: I18n): string | null {
  if (pack.entries.length === 0) return i18n._(msg`There are no words here yet.`);
  if (way === 'practice' || way === 'spell' || cardsFor(pack, way).length > 0) return null;
  const language = languageName(pack.language, i18n.locale);
  return i18n._(
    way === 'hangman'
      ? msg`Hangman cannot play these ${language} words, as it has no keys for them. Its keys are Latin, Greek or Cyrillic letters, and follow the language of the pack.`
      : CANNOT[way],
  );
}
