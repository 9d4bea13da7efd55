import type { ReactElement } from 'react';
import { useLocation, useParams } from 'wouter';
import { MAX_NAME_LENGTH, tidy } from '../../../engine/letters';
import { newId } from '../../../shared/browser/chance';
import { DropZone } from '../../../shared/forms/drop-zone';
import { Failure } from '../../../shared/forms/failure';
import { Field, TextArea } from '../../../shared/forms/field';
import { useTask } from '../../../shared/forms/task';
import { NotFound } from '../../../shared/screen/not-found';
import { Screen } from '../../../shared/screen/screen';
import { LanguageChoice } from '../../../shared/settings/setting-controls';
import { useSettings, wordLanguageOf } from '../../../shared/settings/settings';
import { useDraft, useDrafts } from '../../../shared/storage/drafts';
import { DiscardButton } from '../../../shared/storage/unsaved-work';
import { Button } from '../../../shared/ui/button';
import { Columns, Panel, Row, Stack } from '../../../shared/ui/layout';
import { useMessages } from './messages';
import { PackPreview } from './pack-preview';
import { packText, type Pack } from './pack-record';
import { savePack, usePacks } from './packs';
import { usePackText } from './use-pack-text';

export function PackEditorScreen(): ReactElement {
  const { id = 'new' } = useParams();
  const pack = usePacks().find((one) => one.id === id);
  // Saving a draft makes its pack again, if another tab has deleted that.
  const hasDraft = useDrafts((drafts) => `/packs/${id}` in drafts);
  return pack || hasDraft || id === 'new' ? (
    <PackEditor id={id} pack={pack} />
  ) : (
    <NotFound back="/packs" />
  );
}

function PackEditor({ id, pack }: { id: string; pack?: Pack }): ReactElement {
  const { packs: t, words } = useMessages();
  const [, navigate] = useLocation();
  const usual = useSettings(wordLanguageOf);
  const draft = useDraft(`/packs/${id}`, () => {
    const { name = '', language = usual, entries = [] } = pack ?? {};
    return { name, language, text: packText(entries), exact: entries };
  });
  const { name, language, text } = draft.value;
  const { lines, error, addFile, playable } = usePackText(draft);

  async function save(): Promise<void> {
    const entries = await playable();
    await savePack({
      id: id === 'new' ? newId() : id,
      name: tidy(name) || t.myWords,
      language,
      entries,
    });
    draft.markSaved();
    navigate('/packs', { replace: true });
  }
  const saving = useTask(save);

  function bring([file]: File[]): void {
    if (!file) return;
    const fileName = file.name.replace(/\.\w+$/, '').slice(0, MAX_NAME_LENGTH);
    addFile(file, () => draft.change((latest) => ({ name: latest.name || fileName })));
  }

  return (
    <Screen title={pack?.name ?? t.new} accent="cyan" back="/packs">
      <Columns>
        <Panel accent="cyan">
          <Field
            label={t.name}
            placeholder={t.myWords}
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onChange={(typed) => draft.change({ name: typed })}
          />
          <TextArea
            rows={8}
            wrap="off"
            label={t.entries}
            detail={t.entriesDetail}
            autoCapitalize="off"
            value={text}
            onChange={(typed) => draft.change({ text: typed })}
          />
          <DropZone label={t.file} detail={t.fileDetail} onFiles={bring} />
          <Failure error={error} />
          <LanguageChoice
            label={words.language}
            value={language}
            onChange={(chosen) => draft.change({ language: chosen })}
          />
        </Panel>
        <Stack>
          <PackPreview lines={lines} />
          <Failure error={saving.error} />
          <Button
            look="primary"
            accent="green"
            icon="check"
            disabled={saving.busy || saving.done}
            onClick={saving.start}
          >
            {t.save}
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
