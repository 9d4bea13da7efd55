import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { fold, MAX_NAME_LENGTH, tidy } from '@/engine/letters';
import { groupsIn, groupsOf, groupText } from '@/engine/people/groups';
import { shownName, type Person, type SchoolClass } from '@/engine/people/people';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Field } from '@/shared/forms/field';
import { FormDialog } from '@/shared/forms/form-dialog';
import { Message, Row } from '@/shared/ui/layout';
import { usePeopleSearch } from '../people-search';
import styles from './group-dialog.module.css';
import { saveGroup } from './save-group';

interface GroupDialogProps {
  schoolClass: SchoolClass;
  /** Null makes a new one. */
  group: string | null;
  onSaved: (group: string | null) => void;
  onClose: () => void;
}

/** A group's name, and a tick for each pupil who is in it. */
export function GroupDialog({
  schoolClass: { id, people },
  group,
  onSaved,
  onClose,
}: GroupDialogProps): ReactElement {
  const { t } = useLingui();
  const [typed, setTyped] = useState(group ?? '');
  // Only what she changes, so that a change made elsewhere meanwhile stays.
  const [ticks, setTicks] = useState<Partial<Record<string, boolean>>>({});
  const [tried, setTried] = useState(false);
  const [searchField, isFound] = usePeopleSearch(people);
  const name = tidy(typed);
  const otherGroups = groupsIn(people).filter((one) => one !== group);
  const isMember = (person: Person): boolean =>
    ticks[person.id] ?? groupsOf(person).some((one) => one === group);
  const members = people.filter(isMember).length;

  function nameFault(): string | null {
    if (name === '') return t({ context: 'of a class or a group', message: `Type a name first.` });
    if (/[,;]/.test(name)) return t`A group’s name cannot have a comma or a semicolon.`;
    const isTaken = people
      .flatMap(groupsOf)
      .some((one) => one !== group && fold(one) === fold(name));
    return isTaken ? t`The class already has a group of that name.` : null;
  }
  const isPart = members > 0 && members < people.length;

  async function save(): Promise<boolean> {
    setTried(true);
    if (nameFault() || !isPart) return false;
    await saveGroup(id, group, name, isMember);
    if (group) onSaved(name);
    return true;
  }

  async function remove(gone: string): Promise<void> {
    await saveGroup(id, gone, gone, () => false);
    onSaved(null);
    onClose();
  }

  return (
    <FormDialog
      title={group ? t`Edit group` : t`New group`}
      unsaved={typed !== (group ?? '') || Object.keys(ticks).length > 0}
      onSubmit={save}
      onClose={onClose}
      otherActions={
        group && (
          <ConfirmButton
            label={t`Delete group`}
            question={t`Delete the group ${group}? Its pupils stay in the class, with their results.`}
            onConfirm={() => remove(group)}
          />
        )
      }
    >
      <Row>
        <Field
          label={t`Group name`}
          value={typed}
          onChange={setTyped}
          maxLength={MAX_NAME_LENGTH}
          error={tried ? nameFault() : null}
        />
        {searchField}
      </Row>
      <fieldset className={styles.members}>
        <legend>{t`In this group: ${members}`}</legend>
        {people.filter(isFound).map((person) => (
          <label key={person.id} data-chosen={isMember(person)}>
            <input
              type="checkbox"
              checked={isMember(person)}
              onChange={({ target }) => setTicks({ ...ticks, [person.id]: target.checked })}
            />
            <span>
              <bdi>{shownName(person)}</bdi>{' '}
              <small>
                {groupText(groupsOf(person).filter((one) => otherGroups.includes(one)))}
              </small>
            </span>
          </label>
        ))}
      </fieldset>
      {tried && !isPart && (
        <Message tone="bad">{t`Tick some of the class, but not everyone.`}</Message>
      )}
    </FormDialog>
  );
}
