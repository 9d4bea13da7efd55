import type { MessageDescriptor } from '@lingui/core';
import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { canKeepFile, pickExistingFile } from '@/records/copies/file-picker';
import { bringFromFile, bringFromServer } from '@/records/copies/key-actions';
import { KeyField } from '@/records/copies/key-field';
import { KEY_WORDS, readKey, type KeyFault, type TeacherKey } from '@/records/copies/teacher-key';
import { hasServer } from '@/shared/browser/server';
import { DropZone } from '@/shared/forms/drop-zone';
import { Failure } from '@/shared/forms/failure';
import { FormDialog } from '@/shared/forms/form-dialog';
import { useTask } from '@/shared/forms/task';
import { Button } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import { Message } from '@/shared/ui/layout';

function textOf(fault: KeyFault): MessageDescriptor {
  if (fault.fault === 'word')
    return msg`“${{ word: fault.word }}” is not a word of any key. Check its spelling.`;
  if (fault.fault === 'checksum')
    return msg`This is not a key: a word is wrong, or two are in the wrong order.`;
  return msg`A key has ${{ wanted: KEY_WORDS }} words, and this has ${plural({ words: fault.words }, { one: '# word', other: '# words' })}.`;
}

interface HaveAKeyProps {
  /** From a printed key's QR code. */
  scanned: string;
  /** Whether this device has classes, packs or homework of its own. */
  hasWork: boolean;
  onBrought: () => void;
  onClose: () => void;
}

/** Brings her work from the server, or else from the file that she then picks. */
export function HaveAKey({ scanned, hasWork, onBrought, onClose }: HaveAKeyProps): ReactElement {
  const { t } = useLingui();
  const [typed, setTyped] = useState(scanned);
  const [isShown, show] = useState(false);
  const [fault, setFault] = useState<KeyFault | null>(null);
  const [needsFile, setNeedsFile] = useState<TeacherKey | null>(null);

  async function bring(): Promise<boolean> {
    const key = readKey(typed);
    setFault(typeof key === 'string' ? null : key);
    if (typeof key !== 'string') return false;
    if (await bringFromServer(key)) onBrought();
    else setNeedsFile(key);
    return false;
  }

  if (needsFile) return <PickCopy teacherKey={needsFile} {...{ onBrought, onClose }} />;
  return (
    <FormDialog
      title={t`Bring your work here`}
      submitLabel={t`Continue`}
      unsaved={false}
      onSubmit={bring}
      onClose={onClose}
      otherActions={<Button onClick={() => show(!isShown)}>{isShown ? t`Hide` : t`Show`}</Button>}
    >
      <KeyField
        type={isShown ? 'text' : 'password'}
        autoComplete="current-password"
        detail={t`Twelve English words, with spaces between them.`}
        error={fault && t(textOf(fault))}
        value={typed}
        onChange={setTyped}
      />
      {hasWork && (
        <Message tone="warning">{t`The classes, packs and results on this device will join that key’s copy. Enter only a key of your own.`}</Message>
      )}
    </FormDialog>
  );
}

type PickCopyProps = Pick<HaveAKeyProps, 'onBrought' | 'onClose'> & { teacherKey: TeacherKey };

function PickCopy({ teacherKey, onBrought, onClose }: PickCopyProps): ReactElement {
  const { t } = useLingui();
  const bringing = useTask(async (dropped: File | void) => {
    const handle = dropped ? undefined : await pickExistingFile();
    const file = dropped ?? (await handle?.getFile());
    if (!file) return;
    await bringFromFile(teacherKey, file, handle);
    onBrought();
  });
  return (
    <Dialog title={t`Now choose your copy`} onClose={onClose}>
      <p>
        {hasServer && t`This server has no copy for that key.`}{' '}
        {t`Look in your cloud folder or your downloads for the newest file that ends in .neon-recess.`}
      </p>
      {canKeepFile() && (
        <Button look="primary" icon="folder" onClick={bringing.start}>
          {t`Choose it, and keep it up to date`}
        </Button>
      )}
      <DropZone
        label={canKeepFile() ? t`Or only read it` : t`Choose or drop your copy`}
        detail={t`Nothing on this device is lost, even if the copy is an old one.`}
        onFiles={([file]) => file && bringing.queue(file)}
      />
      {bringing.busy && <p role="status">{t`Loading…`}</p>}
      <Failure error={bringing.error} />
    </Dialog>
  );
}
