import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { MAX_NAME_LENGTH, tidy } from '../../../engine/letters';
import type { SchoolClass } from '../../../engine/people/people';
import { ConfirmButton } from '../../../shared/forms/confirm-button';
import { Failure } from '../../../shared/forms/failure';
import { Field } from '../../../shared/forms/field';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { Switch } from '../../../shared/forms/switch';
import { useTask } from '../../../shared/forms/task';
import { Button } from '../../../shared/ui/button';
import { Aside, Panel, Row } from '../../../shared/ui/layout';
import { saveClassAsFile } from '../class-file/save-class-file';
import { changeClass, deleteClass, isOwnClass } from '../classes';
import { useMessages } from '../messages';

export function ClassTools({ schoolClass }: { schoolClass: SchoolClass }): ReactElement {
  const { editing: t, classmates } = useMessages();
  const [, navigate] = useLocation();
  const [renaming, setRenaming] = useState(false);
  const [withPronouns, setWithPronouns] = useState(false);
  const sharing = useTask(() => saveClassAsFile(schoolClass, withPronouns));

  async function remove(): Promise<void> {
    await deleteClass(schoolClass);
    // If the server cannot be reached, the box expires by itself.
    const { collection } = schoolClass;
    if (collection)
      import('../collect/collecting')
        .then(({ closeBox }) => closeBox(collection))
        .catch(() => undefined);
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
      {schoolClass.people.some(({ pronouns }) => pronouns) && (
        <Switch {...t.withPronouns} on={withPronouns} onChange={setWithPronouns} />
      )}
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
    <FormDialog title={t.editing.rename} onSubmit={save} onClose={onClose}>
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
