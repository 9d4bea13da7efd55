import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { MAX_NAME_LENGTH, tidy, type SchoolClass } from '../../../engine/people';
import { useMessages } from '../../../i18n/messages';
import { saveClassAsFile } from '../../../state/class-file';
import { changeClass, deleteClass, isOwnClass } from '../../../state/classes';
import { useTask } from '../../../state/task';
import { Button } from '../../../ui/button';
import { Field } from '../../../ui/field';
import { Aside, Panel, Row } from '../../../ui/layout';
import { ConfirmButton } from '../../../widgets/confirm-button';
import { Failure } from '../../../widgets/failure';
import { FormDialog } from '../../../widgets/form-dialog';

export function ClassTools({ schoolClass }: { schoolClass: SchoolClass }): ReactElement {
  const { keeping: t, classmates } = useMessages();
  const [, navigate] = useLocation();
  const [renaming, setRenaming] = useState(false);
  const sharing = useTask(() => saveClassAsFile(schoolClass));

  async function remove(): Promise<void> {
    await deleteClass(schoolClass);
    navigate('/classmates', { replace: true });
  }

  return (
    <Panel heading={t.tools}>
      <Row>
        <Button icon="print" onClick={() => window.print()}>
          {t.print}
        </Button>
        {isOwnClass(schoolClass) && (
          <>
            <Button icon="download" onClick={sharing.start}>
              {t.saveFile}
            </Button>
            <Button icon="pencil" aria-haspopup="dialog" onClick={() => setRenaming(true)}>
              {t.rename}
            </Button>
            <ConfirmButton
              label={t.deleteClass}
              question={t.reallyDelete(schoolClass.name)}
              onConfirm={remove}
            />
          </>
        )}
      </Row>
      <Failure error={sharing.error} />
      {sharing.done && <p role="status">{t.fileMade}</p>}
      <Aside icon="lock">{classmates.staysHere}</Aside>
      {renaming && <RenameDialog schoolClass={schoolClass} onClose={() => setRenaming(false)} />}
    </Panel>
  );
}

function RenameDialog({
  schoolClass,
  onClose,
}: {
  schoolClass: SchoolClass;
  onClose: () => void;
}): ReactElement {
  const t = useMessages();
  const [name, setName] = useState(schoolClass.name);
  const blank = tidy(name) === '';

  async function save(): Promise<boolean> {
    if (!blank) await changeClass(schoolClass.id, () => ({ name: tidy(name) }));
    return !blank;
  }

  return (
    <FormDialog title={t.keeping.rename} onSubmit={save} onClose={onClose}>
      <Field
        label={t.classmates.className}
        value={name}
        onChange={setName}
        maxLength={MAX_NAME_LENGTH}
        error={blank ? t.scores.noName : null}
      />
    </FormDialog>
  );
}
