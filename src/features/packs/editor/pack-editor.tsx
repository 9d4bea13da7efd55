import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useRef, type ReactElement } from 'react';
import { useLocation, useParams } from 'wouter';
import { MAX_NAME_LENGTH, tidy } from '@/engine/letters';
import { isSame } from '@/records/document/rows';
import { languagesOf } from '@/records/packs/any-language';
import { useFieldNames } from '@/records/packs/field-names';
import { LanguageSelect } from '@/records/packs/language-select';
import { optionsOf } from '@/records/packs/pack-copies';
import type { Pack } from '@/records/packs/pack-record';
import { savePack, usePacks } from '@/records/packs/packs';
import type { Corrections } from '@/records/packs/reader/read-pack';
import { taggedText } from '@/records/packs/reader/tags';
import { newId } from '@/shared/browser/chance';
import { DropZone } from '@/shared/forms/drop-zone';
import { Failure } from '@/shared/forms/failure';
import { Field, TextArea } from '@/shared/forms/field';
import { useTask } from '@/shared/forms/task';
import { NotFound } from '@/shared/screen/not-found';
import { Screen } from '@/shared/screen/screen';
import { useSettings, wordLanguageOf } from '@/shared/settings/settings';
import { DiscardButton } from '@/shared/storage/unsaved-work';
import { Button } from '@/shared/ui/button';
import { Columns, Panel, Row, Stack } from '@/shared/ui/layout';
import { HangmanNotice } from './hangman-notice';
import { LeftOutLines } from './left-out-lines';
import { packDrafts } from './pack-drafts';
import { PackPreview } from './pack-preview';
import { PackSettings } from './pack-settings';
import { ReadingControls } from './reading-controls';
import { usePackText } from './use-pack-text';

export function PackEditorScreen(): ReactElement {
  const { id = 'new' } = useParams();
  const pack = usePacks().find((one) => one.id === id);
  // Saving a draft makes its pack again, if another tab has deleted that.
  const hasDraft = packDrafts.useRoutes().includes(`/packs/${id}`);
  return pack || hasDraft || id === 'new' ? (
    <PackEditor id={id} pack={pack} />
  ) : (
    <NotFound back="/packs" />
  );
}

function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split('\n');
  const end = lines.slice(0, line).join('\n').length;
  area.focus();
  area.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  area.scrollTop = (area.scrollHeight * (line - 2)) / lines.length;
}

function PackEditor({ id, pack }: { id: string; pack?: Pack }): ReactElement {
  const { t } = useLingui();
  const fieldNames = useFieldNames();
  const [, navigate] = useLocation();
  const usual = useSettings(wordLanguageOf);
  const draft = packDrafts.useDraft(`/packs/${id}`, () => {
    const { name = '', language, hintLanguage, entries = [] } = pack ?? {};
    return {
      name,
      language,
      hintLanguage,
      text: taggedText(entries, fieldNames),
      exact: entries,
      ...optionsOf(pack ?? {}),
      corrections: {},
      before: pack,
    };
  });
  const { name, text, corrections } = draft.value;
  const { reading, error, setText, correct, addFile, entries } = usePackText(draft, (file) => {
    const fileName = file.name.replace(/\.\w+$/, '').slice(0, MAX_NAME_LENGTH);
    draft.change((latest) => ({ name: latest.name || fileName }));
  });
  const area = useRef<HTMLTextAreaElement>(null);
  const read = reading?.entries ?? [];

  const { language, hintLanguage } = languagesOf(read, draft.value, usual);

  function onCorrect(more: Corrections): void {
    correct(more);
    // Languages that were chosen go with their columns.
    if ('swapped' in more && draft.value.hintLanguage)
      draft.change({ language: hintLanguage, hintLanguage: language });
  }

  async function save(): Promise<void> {
    const all = await entries();
    const chosen = languagesOf(all, draft.value, usual);
    const edited = {
      id: pack?.id ?? newId(),
      name: tidy(name) || t`My words`,
      language: chosen.language,
      ...(chosen.hintLanguage !== chosen.language && { hintLanguage: chosen.hintLanguage }),
      ...optionsOf(draft.value),
      entries: all,
    };
    if (!isSame({ ...edited, editedAt: 0 }, { ...pack, editedAt: 0 }))
      await savePack({ ...edited, editedAt: Date.now() }, pack && draft.value.before);
    draft.markSaved();
    navigate('/packs', { replace: true });
  }
  const saving = useTask(save);

  const bring = ([file]: File[]): void => file && addFile(file);

  return (
    <Screen title={pack?.name ?? t`New pack`} accent="cyan" back="/packs">
      <Columns>
        <Stack>
          <Panel accent="cyan">
            <Field
              label={t`Pack name`}
              placeholder={t`My words`}
              maxLength={MAX_NAME_LENGTH}
              value={name}
              onChange={(typed) => draft.change({ name: typed })}
            />
            <TextArea
              ref={area}
              dir="auto"
              rows={8}
              wrap="off"
              label={t`Words`}
              detail={t`One word or phrase on each line. For a hint, write: otter - It floats on its back.`}
              autoCapitalize="off"
              value={text}
              onChange={setText}
            />
            <DropZone
              label={t`Choose or drop a file`}
              detail={t`Text, Word, CSV or Excel.`}
              onFiles={bring}
            />
            <Failure error={error} />
            <LanguageSelect
              label={t`Language of the words`}
              value={language}
              onChange={(chosen) => draft.change({ language: chosen })}
            />
            {read.some(({ hint }) => hint) && (
              <LanguageSelect
                label={t`Language of the hints`}
                value={hintLanguage}
                onChange={(chosen) => draft.change({ hintLanguage: chosen })}
              />
            )}
          </Panel>
          <PackSettings options={draft.value} onChange={draft.change} />
        </Stack>{' '}
        <Stack>
          <Panel
            heading={`${t`Preview`} · ${t`${plural({ words: read.length }, { one: '# word', other: '# words' })}`}`}
          >
            {reading && (
              <ReadingControls reading={reading} corrections={corrections} onCorrect={onCorrect} />
            )}
            <HangmanNotice entries={read} language={language} />
            {reading && reading.leftOut.length > 0 && (
              <LeftOutLines
                lines={reading.leftOut}
                onBringBack={(line) =>
                  correct({ broughtBack: [...(corrections.broughtBack ?? []), line] })
                }
                onEdit={(line) => area.current && selectLine(area.current, line)}
              />
            )}
            <PackPreview entries={read} language={language} hintLanguage={hintLanguage} />
          </Panel>
          <Failure error={saving.error} />
          <Button
            look="primary"
            accent="green"
            icon="check"
            disabled={saving.busy || saving.done}
            onClick={saving.start}
          >
            {t`Save pack`}
          </Button>
          {draft.isUnsaved && (
            <Row>
              <DiscardButton onDiscard={draft.discard} />
            </Row>
          )}
        </Stack>
      </Columns>
    </Screen>
  );
}
