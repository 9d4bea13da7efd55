import { useLingui } from '@lingui/react/macro';
import { useId, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { MAX_NAME_LENGTH } from '@/engine/letters';
import type { PackEntry } from '@/engine/study/cards';
import type { Languages } from '@/records/packs/any-language';
import { LanguageSelect } from '@/records/packs/language-select';
import { optionsOf, type Pack } from '@/records/packs/pack-record';
import { usePacks } from '@/records/packs/packs';
import { isBlank, namesOf, tableOf, type PackTable } from '@/records/packs/table/pack-table';
import { reviewOf } from '@/records/packs/table/review';
import { REFUSAL_TEXTS } from '@/shared/files/refusal-texts';
import { DropZone } from '@/shared/forms/drop-zone';
import { Failure } from '@/shared/forms/failure';
import { Field, TextArea } from '@/shared/forms/field';
import { NotFound } from '@/shared/screen/not-found';
import { Screen } from '@/shared/screen/screen';
import { useSettings, wordLanguageOf } from '@/shared/settings/settings';
import { DiscardButton } from '@/shared/storage/unsaved-work';
import { CodePageNote } from '@/shared/tables/code-page-note';
import { Button } from '@/shared/ui/button';
import { Columns, Message, Panel, Row, Stack } from '@/shared/ui/layout';
import { likelyLanguages, statedLanguages, swappedLanguages } from './likely-languages';
import { languagesOfList } from './list-languages';
import { packDrafts, type PackDraft } from './pack-drafts';
import { PackSettings } from './pack-settings';
import { ReadingControls } from './reading-controls';
import { SaveControls } from './save-controls';
import { hasTitles, separateLists, type SeparateList } from './separate-lists';
import { setHeader } from './table-edits';
import { TablePanel } from './table-panel';
import { useAddedList } from './use-added-list';
import { useReturnRoute, useSaving } from './use-saving';

export function PackEditorScreen(): ReactElement {
  const { id = 'new' } = useParams();
  const packs = usePacks();
  const pack = packs.find((one) => one.id === id);
  // Saving a draft makes its pack again, if another tab has deleted that.
  const hasDraft = packDrafts.useRoutes().includes(`/packs/${id}`);
  return pack || hasDraft || id === 'new' ? (
    <PackEditor key={id} id={id} pack={pack} packs={packs} />
  ) : (
    <NotFound back="/packs" />
  );
}

function draftOf(pack?: Pack): PackDraft {
  const { name = '', folder, language, hintLanguage = language, entries = [] } = pack ?? {};
  const table = tableOf(entries);
  return {
    ...{ name, folder, language, text: '', choices: {}, before: pack },
    hintLanguage: entries.some(({ hint }) => hint) ? hintLanguage : pack?.hintLanguage,
    table: pack ? table : { ...table, rows: [{ cells: [] }] },
    ...optionsOf(pack ?? {}),
  };
}

function PackEditor({ id, pack, packs }: { id: string; pack?: Pack; packs: Pack[] }): ReactElement {
  const { t, i18n } = useLingui();
  const foldersId = useId();
  const back = useReturnRoute();
  const usual = useSettings(wordLanguageOf);
  const draft = packDrafts.useDraft(`/packs/${id}`, () => draftOf(pack));
  const { name, folder = '', table, text, choices, added: edited, guessed } = draft.value;
  const list = useAddedList(draft);
  const added = list.table;
  const isAlone = !added || table.rows.every(isBlank);
  const main = added && isAlone ? added : table;

  const entriesIn = (one?: PackTable): PackEntry[] =>
    one ? reviewOf(one).found.map(({ entry }) => entry) : [];
  const listsIn = (one: PackTable): SeparateList[] =>
    !pack && isAlone ? separateLists(one, reviewOf(one).found) : [];
  function languagesOf(one: PackTable, all = entriesIn(one)): [Languages, ...Languages[]] {
    const apart = hasTitles(one) ? listsIn(one) : [];
    const [first, ...others] = apart.map((own) => languagesOfList(own, draft.value, packs, usual));
    if (first) return [first, ...others];
    return [likelyLanguages(all, statedLanguages(one, draft.value), packs, usual)];
  }
  const entries = [table, added].flatMap(entriesIn);
  const ofLists = languagesOf(added && namesOf(table).length === 0 ? added : table, entries);
  const [languages] = ofLists;
  const { language, hintLanguage } = languages;
  const isMixed = (side: keyof Languages): boolean =>
    ofLists.some((one) => one[side] !== languages[side]);
  const lists = listsIn(main);
  const areApart = lists.length > 1 && hasTitles(main);
  function chooseLanguage(chosen: Partial<Languages>): void {
    draft.change(chosen);
    // Questions that were never given a language of their own follow the answers.
    const follows = !draft.value.hintLanguage && chosen.language;
    list.readAgain({ ...languages, ...(follows && { hintLanguage: follows }), ...chosen });
  }
  function swapLanguages(): void {
    // Each list's guess turns with it, so only her own choices need to.
    if (areApart) draft.change(swappedLanguages);
    else if (isAlone && language !== hintLanguage) draft.change(swappedLanguages(languages));
  }

  const saving = useSaving(draft, pack, packs, list.whole, languagesOf);
  const folders = [...new Set(packs.flatMap((one) => one.folder || []))].sort(
    new Intl.Collator(i18n.locale).compare,
  );
  const shared = { ...languages, onSwap: swapLanguages, onPasteList: list.settle };

  return (
    <Screen
      title={pack?.name ?? t`New pack`}
      accent="cyan"
      back={back ?? (pack ? `/learn/${id}` : '/packs')}
    >
      <Panel>
        <Columns>
          <Stack>
            <Row>
              <Field
                label={t`Pack name`}
                placeholder={t`My words`}
                maxLength={MAX_NAME_LENGTH}
                value={name}
                onChange={(typed) => draft.change({ name: typed })}
              />
              <Field
                label={t`Folder`}
                list={foldersId}
                maxLength={MAX_NAME_LENGTH}
                value={folder}
                onChange={(typed) => draft.change({ folder: typed })}
              />
              <datalist id={foldersId}>
                {folders.map((one) => (
                  <option key={one} value={one} />
                ))}
              </datalist>
            </Row>
            <TextArea
              dir="auto"
              rows={4}
              wrap="off"
              label={t`Words`}
              detail={
                edited || pack
                  ? t`What you paste or type here is added to the table.`
                  : t`Paste a list or a table, or type one line for each word: otter - It floats on its back.`
              }
              autoCapitalize="off"
              value={edited ? '' : text}
              onChange={list.setText}
            />
          </Stack>
          <Stack>
            <DropZone
              label={t`Choose or drop files`}
              detail={t`Text, Word, CSV or Excel. Each file or sheet can become a pack.`}
              multiple
              onFiles={(files) => files[0] && list.addFiles(files, languages)}
            />
            <Row>
              <LanguageSelect
                label={t`Language of the words`}
                value={language}
                isMixed={isMixed('language')}
                onChange={(chosen) => chooseLanguage({ language: chosen })}
              />
              {entries.some(({ hint }) => hint) && (
                <LanguageSelect
                  label={t`Language of the hints`}
                  value={hintLanguage}
                  isMixed={isMixed('hintLanguage')}
                  onChange={(chosen) => chooseLanguage({ hintLanguage: chosen })}
                />
              )}
            </Row>
          </Stack>
        </Columns>
        <Failure error={list.error} />
        {list.refused.map((file, at) => (
          <Message key={at} tone="bad">
            <bdi>{file.name}</bdi> {t(REFUSAL_TEXTS[file.reason])}
          </Message>
        ))}
        {guessed && <CodePageNote codePage={guessed.codePage} language={guessed.language} />}
      </Panel>
      {added && (
        <TablePanel
          {...shared}
          title={isAlone ? t`Table` : t`Being added`}
          table={added}
          onEdit={list.edit}
          controls={(edit) => (
            <ReadingControls
              separator={choices.separator}
              hasHeader={namesOf(added).length > 0}
              onHeader={(hasHeader) =>
                edited
                  ? edit(setHeader(hasHeader))
                  : draft.change({ choices: { ...choices, hasHeader } })
              }
              onSeparator={(separator) => {
                if (edited)
                  edit((same) => same, t`The list was read again, without your changes to it.`);
                draft.change({ choices: { ...choices, separator }, added: undefined });
              }}
            />
          )}
        >
          {!isAlone && (
            <Button icon="check" onClick={() => list.settle()}>{t`Join to the table below`}</Button>
          )}
        </TablePanel>
      )}
      {main === table && (
        <TablePanel
          {...shared}
          title={t`Table`}
          table={table}
          onEdit={(edit) => draft.change((latest) => ({ table: edit(latest.table) }))}
        />
      )}
      <PackSettings options={draft.value} onChange={draft.change} />
      {draft.isUnsaved && (
        <Row>
          <DiscardButton onDiscard={draft.discard} />
        </Row>
      )}
      <SaveControls
        {...saving}
        {...{ lists, areApart }}
        languages={isMixed('language') || isMixed('hintLanguage') ? ofLists : null}
      />
    </Screen>
  );
}
