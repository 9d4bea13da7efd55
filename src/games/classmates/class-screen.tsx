import { useState, type ReactElement } from 'react';
import { newPerson, shownName, type Person, type SchoolClass } from '../../engine/people/people';
import { boardId } from '../../engine/ranking';
import { CLASS_MODES } from '../../engine/settings';
import { newId } from '../../shared/browser/chance';
import { hasServer } from '../../shared/browser/server';
import { WaitingScores } from '../../shared/scores/waiting-scores';
import { lazyPart } from '../../shared/screen/lazy';
import { Screen } from '../../shared/screen/screen';
import { UnsavedWork } from '../../shared/storage/unsaved-work';
import { Button, ButtonLink } from '../../shared/ui/button';
import { Aside, Panel, Row } from '../../shared/ui/layout';
import { Tile, Tiles } from '../../shared/ui/tiles';
import { ClassBackupReminder } from './class-backup-reminder';
import { isOwnClass } from './classes';
import { ClassTools } from './editing/class-tools';
import { PersonDialog } from './editing/person-dialog';
import { ProfileChanges } from './editing/profile-changes';
import { Gallery, PersonCard } from './gallery';
import { importRoute, useWaitingImport } from './import/import-drafts';
import { useMessages } from './messages';
import { WithClass } from './with-class';

const WaitingProfiles = lazyPart(
  async () => (await import('./collect/waiting-profiles')).WaitingProfiles,
);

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
  const { classmates: t, editing } = useMessages();
  const { id, name, people, meId, collection, arrivals } = schoolClass;
  const [edited, edit] = useState<Person | null>(null);
  const own = isOwnClass(schoolClass);
  const faceless = people.filter(({ photoId }) => photoId === null).length;

  const detailOf = (person: Person): string =>
    [
      person.nickname && `“${person.nickname}”`,
      person.note,
      person.pronouns,
      person.id === meId && editing.me,
      !person.photoId && editing.noPhoto,
    ]
      .filter(Boolean)
      .join(' · ');

  return (
    <Screen title={name || t.demo} accent="pink" back="/classmates">
      <UnsavedWork routes={useWaitingImport(importRoute(id))} />
      <ProfileChanges schoolClass={schoolClass} />
      {(collection || arrivals.length > 0) && <WaitingProfiles schoolClass={schoolClass} />}
      <WaitingScores
        boards={CLASS_MODES.map((mode) => ({
          id: boardId.classmates(id, mode),
          name: t.modes[mode].title,
        }))}
      />
      <Tiles>
        {CLASS_MODES.map((mode) => (
          <Tile key={mode} to={`/classmates/${id}/${mode}`} {...LOOKS[mode]} {...t.modes[mode]} />
        ))}
      </Tiles>
      <Tiles>
        <Tile to={`/classmates/${id}/ask`} icon="people" accent="orange" {...t.ask} />
      </Tiles>
      <Panel heading={`${t.meet} · ${t.people(people.length)}`} className="printed">
        {faceless > 0 && <Aside icon="camera">{editing.missingPhotos(faceless)}</Aside>}
        {own && (
          <Row>
            <ButtonLink icon="upload" to={`/classmates/${id}/add`}>
              {editing.addFiles}
            </ButtonLink>
            <Button icon="plus" aria-haspopup="dialog" onClick={() => edit(newPerson(newId()))}>
              {editing.addPerson}
            </Button>
            <ButtonLink icon="camera" to={`/classmates/${id}/profile`}>
              {editing.profile.title}
            </ButtonLink>
            {hasServer && (
              <ButtonLink icon="phone" to={`/classmates/${id}/collect`}>
                {editing.fromPhones}
              </ButtonLink>
            )}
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
                  ? { label: editing.edit(shownName(person)), onPress: () => edit(person) }
                  : undefined
              }
            />
          ))}
        </Gallery>
      </Panel>
      {own && <ClassBackupReminder />}
      <ClassTools schoolClass={schoolClass} />
      {edited && (
        <PersonDialog schoolClass={schoolClass} person={edited} onClose={() => edit(null)} />
      )}
    </Screen>
  );
}
