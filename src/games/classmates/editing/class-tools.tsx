import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import type { SchoolClass } from '@/engine/people/people';
import { saveClassAsFile } from '@/records/classes/class-file/save-class-file';
import { changeClass, isCurrent, isOwnClass } from '@/records/classes/classes';
import { hasServer } from '@/shared/browser/server';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Failure } from '@/shared/forms/failure';
import { Switch } from '@/shared/forms/switch';
import { useTask } from '@/shared/forms/task';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Disclosure } from '@/shared/ui/disclosure';
import { Row } from '@/shared/ui/layout';
import { NameDialog } from '../name-dialog';

/** What is done once or twice a year. */
export function ClassTools({ schoolClass }: { schoolClass: SchoolClass }): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  const [renaming, setRenaming] = useState(false);
  const [withPronouns, setWithPronouns] = useState(false);
  const sharing = useTask(() => saveClassAsFile(schoolClass, withPronouns));
  const { id, name, people } = schoolClass;
  const print = (
    <Button icon="print" onClick={() => window.print()}>{t`Print a face sheet`}</Button>
  );
  if (!isOwnClass(schoolClass)) return <Row>{print}</Row>;

  async function archive(): Promise<void> {
    await changeClass(id, () => ({ archivedAt: Date.now() }));
    navigate('/classmates');
  }

  async function remove(): Promise<void> {
    const { deleteClass } = await import('./delete-class');
    await deleteClass(schoolClass);
    navigate('/classmates', { replace: true });
  }

  return (
    <Disclosure title={t`Manage the class`}>
      <Row>
        <ButtonLink icon="camera" to={`/classmates/${id}/profile`}>
          {t`Complete your profile`}
        </ButtonLink>
        {hasServer && (
          <ButtonLink icon="phone" to={`/classmates/${id}/collect`}>
            {t`Profiles from phones`}
          </ButtonLink>
        )}
        {print}
        <Button icon="download" onClick={sharing.start}>{t`Save as a file`}</Button>
      </Row>
      {people.some(({ pronouns }) => pronouns) && (
        <Switch
          label={t`Put pronouns in the file`}
          detail={t`Whoever is given the file can read them.`}
          on={withPronouns}
          onChange={setWithPronouns}
        />
      )}
      <Failure error={sharing.error} />
      {sharing.done && (
        <p role="status">{t`The file holds shown names, nicknames, how to say them, photos and recordings. To open it on another device, choose Classmates, New class.`}</p>
      )}
      <Row>
        <Button icon="pencil" aria-haspopup="dialog" onClick={() => setRenaming(true)}>
          {t`Rename`}
        </Button>
        {isCurrent(schoolClass) && (
          <ConfirmButton
            icon={null}
            label={t`Archive`}
            question={t`${name} will leave For teachers, Today and the forms. It keeps its pupils and its mark book, under Archived classes in Classmates.`}
            confirmLabel={t`Yes, archive it`}
            onConfirm={archive}
          />
        )}
        <ConfirmButton
          label={t`Delete class`}
          question={t`Delete ${name} and its scores? Your data can bring back the class, with its photos and practice, for 30 days.`}
          onConfirm={remove}
        />
      </Row>
      {renaming && (
        <NameDialog
          title={t`Rename`}
          label={t`Class name`}
          name={name}
          onName={(typed) => changeClass(id, () => ({ name: typed }))}
          onClose={() => setRenaming(false)}
        />
      )}
    </Disclosure>
  );
}
