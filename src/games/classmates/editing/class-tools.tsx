import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { MAX_NAME_LENGTH, tidy } from '@/engine/letters';
import type { SchoolClass } from '@/engine/people/people';
import { saveClassAsFile } from '@/records/classes/class-file/save-class-file';
import { changeClass, isOwnClass } from '@/records/classes/classes';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Failure } from '@/shared/forms/failure';
import { Field } from '@/shared/forms/field';
import { FormDialog } from '@/shared/forms/form-dialog';
import { Switch } from '@/shared/forms/switch';
import { useTask } from '@/shared/forms/task';
import { Button } from '@/shared/ui/button';
import { Aside, Panel, Row } from '@/shared/ui/layout';
import { ArchiveButton } from './archiving';
import { deleteClass } from './delete-class';

export function ClassTools({ schoolClass }: { schoolClass: SchoolClass }): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  const [renaming, setRenaming] = useState(false);
  const [withPronouns, setWithPronouns] = useState(false);
  const sharing = useTask(() => saveClassAsFile(schoolClass, withPronouns));

  async function remove(): Promise<void> {
    await deleteClass(schoolClass);
    // If the server cannot be reached, the box expires by itself.
    const { collection } = schoolClass;
    if (collection)
      import('../profiles/collecting')
        .then(({ closeBox }) => closeBox(collection))
        .catch(() => undefined);
    navigate('/classmates', { replace: true });
  }

  return (
    <Panel heading={t`This class`}>
      <Row>
        <Button icon="print" onClick={() => window.print()}>
          {t`Print a face sheet`}
        </Button>
        {isOwnClass(schoolClass) && (
          <>
            <Button icon="download" onClick={sharing.start}>
              {t`Save as a file`}
            </Button>
            <Button icon="pencil" aria-haspopup="dialog" onClick={() => setRenaming(true)}>
              {t`Rename`}
            </Button>
            <ArchiveButton schoolClass={schoolClass} onArchived={() => navigate('/classmates')} />
            <ConfirmButton
              label={t`Delete class`}
              question={t`Delete ${{ name: schoolClass.name }} and its scores? Your data can bring back the class, with its photos and practice, for 30 days.`}
              onConfirm={remove}
            />
          </>
        )}
      </Row>
      {schoolClass.people.some(({ pronouns }) => pronouns) && (
        <Switch
          {...{
            label: t`Put pronouns in the file`,
            detail: t`Whoever is given the file can read them.`,
          }}
          on={withPronouns}
          onChange={setWithPronouns}
        />
      )}
      <Failure error={sharing.error} />
      {sharing.done && (
        <p role="status">{t`The file holds shown names, nicknames, how to say them, photos and recordings. To open it on another device, choose Classmates, New class.`}</p>
      )}
      <Aside icon="lock">{t`Names, photos and recordings leave this device only encrypted to your key, or in a file that you save.`}</Aside>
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
  const { t } = useLingui();
  const [name, setName] = useState(schoolClass.name);
  const blank = tidy(name) === '';

  async function save(): Promise<boolean> {
    if (!blank) await changeClass(schoolClass.id, () => ({ name: tidy(name) }));
    return !blank;
  }

  return (
    <FormDialog title={t`Rename`} onSubmit={save} onClose={onClose}>
      <Field
        label={t`Class name`}
        value={name}
        onChange={setName}
        maxLength={MAX_NAME_LENGTH}
        error={
          blank ? t({ context: 'of a class or a group', message: `Type a name first.` }) : null
        }
      />
    </FormDialog>
  );
}
