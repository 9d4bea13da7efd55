import { useState, type ReactElement } from 'react';
import { useLocation, useParams } from 'wouter';
import { factsOf, LANGUAGES } from '../../../engine/languages';
import { MAX_NAME_LENGTH, tidy } from '../../../engine/people';
import type { Pack } from '../../../formats/pack-record';
import { useMessages } from '../../../i18n/messages';
import { newId } from '../../../platform/chance';
import { savePack, usePacks } from '../../../state/packs';
import { useSettings, wordLanguageOf } from '../../../state/settings';
import { useTask } from '../../../state/task';
import { Button } from '../../../ui/button';
import { Choices } from '../../../ui/choices';
import { DropZone } from '../../../ui/drop-zone';
import { Field, TextArea } from '../../../ui/field';
import { Columns, Panel, Stack } from '../../../ui/layout';
import { Failure } from '../../../widgets/failure';
import { NotFound } from '../../../widgets/not-found';
import { Screen } from '../../../widgets/screen';
import { PackPreview } from './pack-preview';
import { usePackText } from './use-pack-text';

export function PackEditorScreen(): ReactElement {
  const { id } = useParams();
  const pack = usePacks().find((one) => one.id === id);
  return pack || id === 'new' ? <PackEditor pack={pack} /> : <NotFound back="/packs" />;
}

function PackEditor({ pack }: { pack?: Pack }): ReactElement {
  const { packs: t, words } = useMessages();
  const [, navigate] = useLocation();
  const usual = useSettings(wordLanguageOf);
  const [name, setName] = useState(pack?.name ?? '');
  const [language, setLanguage] = useState(pack?.language ?? usual);
  const { text, setText, lines, error, addFile, playable } = usePackText(pack?.entries ?? []);

  async function save(): Promise<void> {
    const entries = await playable();
    await savePack({ id: pack?.id ?? newId(), name: tidy(name) || t.myWords, language, entries });
    navigate('/packs', { replace: true });
  }
  const saving = useTask(save);

  function bring([file]: File[]): void {
    if (!file) return;
    const fileName = file.name.replace(/\.\w+$/, '').slice(0, MAX_NAME_LENGTH);
    addFile(file, () => setName((typed) => typed || fileName));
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
            onChange={setName}
          />
          <TextArea
            rows={8}
            wrap="off"
            label={t.entries}
            detail={t.entriesDetail}
            autoCapitalize="off"
            value={text}
            onChange={setText}
          />
          <DropZone label={t.file} detail={t.fileDetail} onFiles={bring} />
          <Failure error={error} />
          <Choices
            label={words.language}
            options={LANGUAGES}
            nameOf={(code) => factsOf(code).name}
            value={language}
            onChange={setLanguage}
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
        </Stack>
      </Columns>
    </Screen>
  );
}
