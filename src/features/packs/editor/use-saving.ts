import { useLingui } from '@lingui/react/macro';
import { useLocation, useSearchParams } from 'wouter';
import { MAX_NAME_LENGTH, tidy } from '@/engine/letters';
import { isSame } from '@/records/document/rows';
import type { Languages } from '@/records/packs/any-language';
import { MAX_PACK_ENTRIES, optionsOf, type Pack } from '@/records/packs/pack-record';
import { savePacks } from '@/records/packs/packs';
import type { PackTable } from '@/records/packs/table/pack-table';
import { entriesOf, reviewOf } from '@/records/packs/table/review';
import { newId } from '@/shared/browser/chance';
import { Refusal } from '@/shared/files/refusal';
import { useTask, type Task } from '@/shared/forms/task';
import type { Draft } from '@/shared/storage/drafts';
import { unusedName } from '../unused-name';
import type { PackDraft } from './pack-drafts';
import { separateLists } from './separate-lists';

/** The route of this site that sent her to the editor, if any. */
export function useReturnRoute(): string | undefined {
  const route = useSearchParams()[0].get('then') ?? '';
  return /^\/(?![/\\])\S*$/.test(route) ? route : undefined;
}

export function withPacks(route: string, ids: string[]): string {
  const { pathname, searchParams, hash } = new URL(route, 'https://site.invalid');
  searchParams.delete('pack');
  for (const id of ids) searchParams.append('pack', id);
  return `${pathname}?${searchParams.toString()}${hash}`;
}

export interface Saving {
  asOne: Task;
  asSeveral: Task;
  /** What these lists would be saved as. */
  packNames: (lists: { name: string }[]) => string[];
}

export function useSaving(
  draft: Draft<PackDraft>,
  pack: Pack | undefined,
  packs: Pack[],
  whole: () => Promise<PackTable>,
  /** Those of each of its files or sheets, or else of the whole. */
  languagesOf: (table: PackTable) => [Languages, ...Languages[]],
): Saving {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  const back = useReturnRoute();
  const name = tidy(draft.value.name) || t`My words`;

  function packNames(lists: { name: string }[]): string[] {
    const taken: { name: string }[] = [...packs];
    for (const [at, list] of lists.entries()) {
      const numbered = `${name.slice(0, MAX_NAME_LENGTH - 9)} ${at + 1}`;
      taken.push({ name: unusedName(list.name.slice(0, MAX_NAME_LENGTH - 5) || numbered, taken) });
    }
    return taken.slice(packs.length).map((one) => one.name);
  }

  async function save(isSeveral: boolean): Promise<void> {
    const table = await whole();
    const { found } = reviewOf(table);
    if (found.length === 0) throw new Refusal('no-words');
    if (found.length > MAX_PACK_ENTRIES) throw new Refusal('too-many-words');
    const languages = languagesOf(table);
    const folder = tidy(draft.value.folder ?? '');
    const lists = isSeveral ? separateLists(table, found) : [{ name, found }];
    const names = isSeveral ? packNames(lists) : [];
    const now = Date.now();
    const saved = lists.map((list, at) => {
      const { language, hintLanguage } = languages[at] ?? languages[0];
      return {
        id: pack?.id ?? newId(),
        name: names[at] ?? name,
        language,
        ...(hintLanguage !== language && { hintLanguage }),
        ...optionsOf(draft.value),
        ...(folder && { folder }),
        entries: entriesOf(table, list.found),
        // For teachers shows the latest few, which should be her first lists.
        editedAt: now - at,
      };
    });
    if (!isSame({ ...saved[0], editedAt: 0 }, { ...pack, editedAt: 0 }))
      await savePacks(saved, pack && draft.value.before);
    await draft.markSaved();
    const ids = saved.map(({ id }) => id);
    navigate(back ? withPacks(back, ids) : isSeveral ? '/packs' : `/learn/${ids[0]}`, {
      replace: true,
    });
  }

  return { asOne: useTask(() => save(false)), asSeveral: useTask(() => save(true)), packNames };
}
