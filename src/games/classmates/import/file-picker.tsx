import { useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import {
  chooseFolder,
  chosenFiles,
  droppedFiles,
  pastedFiles,
  pastedText,
} from '@/records/classes/import/reading/picked-files';
import { DropZone } from '@/shared/forms/drop-zone';
import { TextArea } from '@/shared/forms/field';
import { FormDialog } from '@/shared/forms/form-dialog';
import { Button } from '@/shared/ui/button';
import { Row } from '@/shared/ui/layout';
import { Progress } from '@/shared/ui/ranges';
import type { Import } from './use-import';

/** Every way of bringing files in: drop, pick, paste or type. */
export function FilePicker({
  value: { typed },
  progress,
  change,
  bring,
  cancel,
}: Import): ReactElement {
  const { t } = useLingui();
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
        label={t`Choose or drop files`}
        detail={t`A class list (CSV, Excel or text), photos, a zip, a PDF photo roster or a class file, in any mix. You can paste too.`}
        onFiles={(files) => bring(chosenFiles(files))}
        onDrop={(dropped) => bring(droppedFiles(dropped))}
      />
      {progress ? (
        <Row>
          <Progress label={t`Reading the files`} share={progress.done / progress.total} />
          {`${Math.floor(progress.done)} / ${progress.total}`}
          <Button onClick={cancel}>{t`Cancel`}</Button>
        </Row>
      ) : (
        <Row>
          <Button icon="pencil" aria-haspopup="dialog" onClick={() => setTyping(true)}>
            {t`Type or paste names`}
          </Button>
          <Button icon="folder" onClick={() => chooseFolder(bring)}>
            {t`Choose a folder`}
          </Button>
        </Row>
      )}
      {typing && (
        <FormDialog
          title={t`Type or paste names`}
          submitLabel={t`Add`}
          // What is typed stays in the draft.
          unsaved={false}
          onSubmit={addTyped}
          onClose={() => setTyping(false)}
        >
          <TextArea
            rows={8}
            label={t`Names`}
            detail={t`One on each line, or cells copied from a spreadsheet.`}
            value={typed}
            onChange={(text) => change({ typed: text })}
          />
        </FormDialog>
      )}
    </>
  );
}
