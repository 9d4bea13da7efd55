import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { languageName, type Languages } from '@/records/packs/any-language';
import { Failure } from '@/shared/forms/failure';
import { SaveBar } from '@/shared/forms/save-bar';
import type { Task } from '@/shared/forms/task';
import { joinParts } from '@/shared/i18n/direction';
import { Button } from '@/shared/ui/button';
import { Aside, Bullets, Panel } from '@/shared/ui/layout';
import type { SeparateList } from './separate-lists';
import type { Saving } from './use-saving';

/** More than this is a dictionary with its letters, not a term's lists. */
const MAX_SEPARATE_LISTS = 60;

interface SaveControlsProps extends Saving {
  lists: SeparateList[];
  /** They came from several files or sheets, so a pack for each is the main choice. */
  areApart: boolean;
  /** Those of each list, where they differ. */
  languages: Languages[] | null;
}

/** Saves the table as one pack or as several, and says what those would be. */
export function SaveControls(props: SaveControlsProps): ReactElement {
  const { asOne, asSeveral, packNames, lists, areApart, languages } = props;
  const { t, i18n } = useLingui();
  const names = packNames(lists);
  const isSaving = [asOne, asSeveral].some(({ busy, done }) => busy || done);
  const canPart = areApart || (lists.length > 1 && lists.length <= MAX_SEPARATE_LISTS);

  const saveButton = (saving: Task): ReactElement => (
    <Button
      {...(saving === (areApart ? asSeveral : asOne) && { look: 'primary', icon: 'check' })}
      accent="green"
      disabled={isSaving}
      onClick={saving.start}
    >
      {saving === asOne ? t`Save pack` : t`Save as ${{ packs: lists.length }} packs`}
    </Button>
  );

  function describe({ language, hintLanguage }: Languages, at: number): string {
    const words = languageName(language, i18n.locale);
    const hints = languageName(hintLanguage, i18n.locale);
    return joinParts([names[at], words, hints !== words && t`hints in ${{ language: hints }}`]);
  }

  return (
    <>
      {languages ? (
        <Panel heading={t`The language of each pack is a guess`}>
          <Bullets items={languages.map(describe)} />
          <Aside>{t`Choose a language above for all of them, or edit a pack once it is saved.`}</Aside>
        </Panel>
      ) : (
        canPart && <Aside>{joinParts(names)}</Aside>
      )}
      <SaveBar>
        <Failure error={asOne.error ?? asSeveral.error} />
        {areApart && saveButton(asSeveral)}
        {saveButton(asOne)}
        {canPart && !areApart && saveButton(asSeveral)}
      </SaveBar>
    </>
  );
}
