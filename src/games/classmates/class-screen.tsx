import { useState, type ReactElement } from 'react';
import { newPerson, shownName, type Person, type SchoolClass } from '../../engine/people';
import { CLASS_MODES } from '../../engine/settings';
import { useMessages } from '../../i18n/messages';
import { newId } from '../../platform/chance';
import { isOwnClass } from '../../state/classes';
import { Button, ButtonLink } from '../../ui/button';
import { Aside, Panel, Row } from '../../ui/layout';
import { Tile, Tiles } from '../../ui/tiles';
import { BackupReminder } from '../../widgets/backup-reminder';
import { Screen } from '../../widgets/screen';
import { UnsavedWork } from '../../widgets/unsaved-work';
import { WaitingScores } from '../../widgets/waiting-scores';
import { Gallery, PersonCard } from './gallery';
import { ClassTools } from './keeping/class-tools';
import { PersonDialog } from './keeping/person-dialog';
import { ProfileChanges } from './keeping/profile-changes';
import { WithClass } from './with-class';

const LOOKS = {
  hangman: { icon: 'letters', accent: 'pink' },
  'face-guess': { icon: 'person', accent: 'cyan' },
  pick: { icon: 'grid', accent: 'yellow' },
  practice: { icon: 'calendar', accent: 'green' },
} as const;

export function ClassScreen(): ReactElement {
  return <WithClass>{(schoolClass) => <ClassPage schoolClass={schoolClass} />}</WithClass>;
}

function ClassPage({ schoolClass }: { schoolClass: SchoolClass }): ReactElement {
  const { classmates: t, keeping } = useMessages();
  const { id, name, people, meId } = schoolClass;
  const [editing, edit] = useState<Person | null>(null);
  const own = isOwnClass(schoolClass);
  const faceless = people.filter(({ photoId }) => photoId === null).length;

  const detailOf = (person: Person): string =>
    [
      person.nickname && `“${person.nickname}”`,
      person.note,
      person.id === meId && keeping.me,
      !person.photoId && keeping.noPhoto,
    ]
      .filter(Boolean)
      .join(' · ');

  return (
    <Screen title={name || t.demo} accent="pink" back="/classmates">
      <UnsavedWork under={`/classmates/${id}/`} />
      <ProfileChanges schoolClass={schoolClass} />
      <WaitingScores under={`classmates/${id}`} />
      <Tiles>
        {CLASS_MODES.map((mode) => (
          <Tile key={mode} to={`/classmates/${id}/${mode}`} {...LOOKS[mode]} {...t.modes[mode]} />
        ))}
      </Tiles>
      <Panel heading={`${t.meet} · ${t.people(people.length)}`} className="printed">
        {faceless > 0 && <Aside icon="camera">{keeping.missingPhotos(faceless)}</Aside>}
        {own && (
          <Row>
            <ButtonLink icon="upload" to={`/classmates/${id}/add`}>
              {keeping.addFiles}
            </ButtonLink>
            <Button icon="plus" aria-haspopup="dialog" onClick={() => edit(newPerson(newId()))}>
              {keeping.addPerson}
            </Button>
            <ButtonLink icon="camera" to={`/classmates/${id}/profile`}>
              {keeping.profile.title}
            </ButtonLink>
          </Row>
        )}
        <Gallery>
          {people.map((person) => (
            <PersonCard
              key={person.id}
              person={person}
              detail={detailOf(person)}
              action={
                own
                  ? { label: keeping.edit(shownName(person)), onPress: () => edit(person) }
                  : undefined
              }
            />
          ))}
        </Gallery>
      </Panel>
      {own && <BackupReminder />}
      <ClassTools schoolClass={schoolClass} />
      {editing && (
        <PersonDialog schoolClass={schoolClass} person={editing} onClose={() => edit(null)} />
      )}
    </Screen>
  );
}
