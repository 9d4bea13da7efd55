import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { DropZone } from '../../../shared/forms/drop-zone';
import { TextArea } from '../../../shared/forms/field';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { Button } from '../../../shared/ui/button';
import { Row } from '../../../shared/ui/layout';
import { Progress } from '../../../shared/ui/ranges';
import { useMessages } from './messages';
import {
  chooseFolder,
  chosenFiles,
  droppedFiles,
  pastedFiles,
  pastedText,
} from './reading/picked-files';
import type { Import } from './use-import';

/** Every way of bringing files in: drop, pick, paste or type. */
export function FilePicker({
  value: { typed },
  progress,
  change,
  bring,
  cancel,
}: Import): ReactElement {
  const { importing: t, common } = useMessages();
  const [typing, setTyping] = useState(false);

  const paste = useEffectEvent(({ target, clipboardData }: ClipboardEvent) => {
    const inField = target instanceof Element && target.matches('input:not([type=file]), textarea');
    if (clipboardData && !inField) bring(pastedFiles(clipboardData));
  });

  useEffect(() => {
    const listener = (event: ClipboardEvent): void => paste(event);
    document.addEventListener('paste', listener);
    return () => document.removeEventListener('paste', listener);
  }, []);

  function addTyped(): boolean {
    bring(pastedText(typed));
    change({ typed: '' });
    return true;
  }

  return (
    <>
      <DropZone
        multiple
        label={t.drop}
        detail={t.dropDetail}
        onFiles={(files) => bring(chosenFiles(files))}
        onDrop={(dropped) => bring(droppedFiles(dropped))}
      />
      {progress ? (
        <Row>
          <Progress label={t.reading} share={progress.done / progress.total} />
          {common.outOf(Math.floor(progress.done), progress.total)}
          <Button onClick={cancel}>{common.cancel}</Button>
        </Row>
      ) : (
        <Row>
          <Button icon="pencil" aria-haspopup="dialog" onClick={() => setTyping(true)}>
            {t.type}
          </Button>
          <Button icon="folder" onClick={() => chooseFolder(bring)}>
            {t.folder}
          </Button>
        </Row>
      )}
      {typing && (
        <FormDialog
          title={t.type}
          submitLabel={t.add}
          // What is typed stays in the draft.
          unsaved={false}
          onSubmit={addTyped}
          onClose={() => setTyping(false)}
        >
          <TextArea
            rows={8}
            label={t.names}
            detail={t.namesDetail}
            value={typed}
            onChange={(text) => change({ typed: text })}
          />
        </FormDialog>
      )}
    </>
  );
}
