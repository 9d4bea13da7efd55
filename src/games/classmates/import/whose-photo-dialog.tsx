import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { byId } from '@/engine/collections';
import { shownName, type Person } from '@/engine/people/people';
import type { FoundPhoto } from '@/records/classes/import/reading/findings';
import { Portrait } from '@/records/classes/portrait';
import { Select } from '@/shared/forms/field';
import { joinParts } from '@/shared/i18n/direction';
import { NameDialog } from '../name-dialog';
import styles from './import-screen.module.css';

interface WhosePhotoDialogProps {
  found: FoundPhoto;
  people: Person[];
  onPlace: (personId: string) => void;
  onName: (name: string) => void;
  onClose: () => void;
}

/** Asks whose a photo is. Nobody is chosen at first, as that would be a guess. */
export function WhosePhotoDialog({
  found,
  people,
  onPlace,
  onName,
  onClose,
}: WhosePhotoDialogProps): ReactElement {
  const { t } = useLingui();
  const [chosen, choose] = useState('');
  const everyone = byId(people);
  const facelessFirst = [...people].sort((a, b) => Number(!b.photoId) - Number(!a.photoId));

  function nameOf(id: string): string {
    const person = everyone.get(id);
    if (!person) return t`Someone new`;
    const notes = [person.schoolId, person.group, person.photoId && t`has a photo`].filter(Boolean);
    return joinParts([shownName(person), ...notes]);
  }

  return (
    <NameDialog
      title={t`Whose photo is this?`}
      name={found.name ?? ''}
      asks={chosen === ''}
      onName={(name) => (chosen ? onPlace(chosen) : onName(name))}
      onClose={onClose}
    >
      <div className={styles.photo}>
        <Portrait photoId={found.id} unsaved={found.photo ?? undefined} alt={found.path} />
      </div>
      {people.length > 0 && (
        <Select
          label={t`Person`}
          options={['', ...facelessFirst.map(({ id }) => id)]}
          nameOf={nameOf}
          value={chosen}
          onChange={choose}
        />
      )}
    </NameDialog>
  );
}
