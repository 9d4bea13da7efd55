import type { LanguageTag } from '@/engine/languages';
import type { PackEntry } from '@/engine/study/cards';
import { languagesOf } from '@/records/packs/any-language';
import type { Pack } from '@/records/packs/pack-record';
import { languageNamed } from '@/records/packs/reader/vocabulary';
import { namesOf, placesOf, type PackTable } from '@/records/packs/table/pack-table';
import type { Languages } from './use-added-list';

const scriptOf = (tag: LanguageTag): string | undefined => new Intl.Locale(tag).maximize().script;

/** What she chose, or the header names, or her last pack had if the letters allow, or the letters say. */
export function likelyLanguages(
  table: PackTable,
  entries: PackEntry[],
  chosen: Partial<Languages>,
  packs: Pack[],
  usual: LanguageTag,
): Languages {
  const [last] = [...packs].sort((a, b) => (b.editedAt ?? 0) - (a.editedAt ?? 0));
  const guessed = languagesOf(entries.slice(0, 200), {}, usual);
  const named = (role: 'word' | 'hint'): string | undefined =>
    languageNamed(namesOf(table)[placesOf(table.columns, role)[0] ?? -1] ?? '');
  const fitting = (tag: LanguageTag | undefined, guess: LanguageTag): LanguageTag | undefined =>
    tag && (entries.length === 0 || scriptOf(tag) === scriptOf(guess)) ? tag : undefined;

  const language = chosen.language ?? named('word') ?? fitting(last?.language, guessed.language);
  const remembered =
    language === last?.language ? fitting(last?.hintLanguage, guessed.hintLanguage) : undefined;
  return languagesOf(
    entries.slice(0, 200),
    { language, hintLanguage: chosen.hintLanguage ?? named('hint') ?? remembered },
    usual,
  );
}
