import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { cardsFor } from '@/engine/questions/questions';
import type { WordList } from '@/engine/study/cards';
import type { StudyWay } from '@/engine/study/study';
import { languageName } from '@/records/packs/any-language';
import { WAY_DETAILS } from '@/shared/questions/boards';

/** Why a way to play can ask none of a pack's words, or null if it can ask some. */
export function whyNot(pack: WordList, way: StudyWay, i18n: I18n): string | null {
  if (pack.entries.length === 0) return i18n._(msg`There are no words here yet.`);
  const reason = WAY_DETAILS[way].whyNot;
  if (!reason || way === 'practice' || cardsFor(pack, way).length > 0) return null;
  return i18n._(reason(languageName(pack.language, i18n.locale)));
}
