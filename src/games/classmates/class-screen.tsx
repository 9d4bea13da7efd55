import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { waitingProfiles } from '@/engine/classmates/profiles';
import { newPerson, shownName, type Person, type SchoolClass } from '@/engine/people/people';
import { boardId } from '@/engine/ranking';
import { CLASS_MODES } from '@/engine/settings';
import { isOwnClass } from '@/records/classes/classes';
import { WithClass } from '@/records/classes/with-class';
import { KeyStep } from '@/records/copies/key-step';
import { newId } from '@/shared/browser/chance';
import { hasServer } from '@/shared/browser/server';
import { WaitingScores } from '@/shared/scores/waiting-scores';
import { lazyPart } from '@/shared/screen/lazy';
import { Screen } from '@/shared/screen/screen';
import { UnsavedWork } from '@/shared/storage/unsaved-work';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Aside, Panel, Row } from '@/shared/ui/layout';
import { Tile, Tiles } from '@/shared/ui/tiles';
import { ClassTools } from './editing/class-tools';
import { PersonDialog } from './editing/person-dialog';
import { Gallery, PersonCard } from './gallery';
import { importRoute, useWaitingImport } from './import/import-drafts';
import { useModeTexts } from './mode-texts';

const WaitingProfiles = lazyPart(
  async () => (await import('./profiles/waiting-profiles')).WaitingProfiles,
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
  const { t } = useLingui();
  const modeTexts = useModeTexts();
  const { id, name, people, meId, collection } = schoolClass;
  const [edited, edit] = useState<Person | null>(null);
  const own = isOwnClass(schoolClass);
  const faceless = people.filter(({ photoId }) => photoId === null).length;

  const detailOf = (person: Person): string =>
    [
      person.nickname && `“${person.nickname}”`,
      person.note,
      person.pronouns,
      person.id === meId && t`This is me`,
      !person.photoId && t`No photo`,
    ]
      .filter(Boolean)
      .join(' · ');

  return (
    <Screen title={name || t`Demo class`} accent="pink" back="/classmates">
      <UnsavedWork routes={useWaitingImport(importRoute(id))} />
      {(collection || waitingProfiles(schoolClass).length > 0) && (
        <WaitingProfiles schoolClass={schoolClass} />
      )}
      <WaitingScores
        boards={CLASS_MODES.map((mode) => ({
          id: boardId.classmates(id, mode),
          name: modeTexts[mode].title,
        }))}
      />
      <Tiles>
        {CLASS_MODES.map((mode) => (
          <Tile key={mode} to={`/classmates/${id}/${mode}`} {...LOOKS[mode]} {...modeTexts[mode]} />
        ))}
      </Tiles>
      <Tiles>
        <Tile
          to={`/classmates/${id}/ask`}
          icon="people"
          accent="orange"
          {...{ title: t`Pick someone`, detail: t`Who to ask next. Everyone gets a turn.` }}
        />
      </Tiles>
      <Panel
        heading={`${t`Meet the class`} · ${t`${plural({ people: people.length }, { one: '# person', other: '# people' })}`}`}
        className="printed"
      >
        {faceless > 0 && (
          <Aside icon="camera">{t`${plural(faceless, { one: '# person is', other: '# people are' })} missing a photo. The games deal only those who have one.`}</Aside>
        )}
        {own && (
          <Row>
            <ButtonLink icon="upload" to={`/classmates/${id}/add`}>
              {t`Add from files`}
            </ButtonLink>
            <Button icon="plus" aria-haspopup="dialog" onClick={() => edit(newPerson(newId()))}>
              {t`Add a person`}
            </Button>
            <ButtonLink icon="camera" to={`/classmates/${id}/profile`}>
              {t`Complete your profile`}
            </ButtonLink>
            {hasServer && (
              <ButtonLink icon="phone" to={`/classmates/${id}/collect`}>
                {t`Profiles from phones`}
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
                  ? { label: t`Edit ${{ name: shownName(person) }}`, onPress: () => edit(person) }
                  : undefined
              }
            />
          ))}
        </Gallery>
      </Panel>
      {own && <KeyStep />}
      <ClassTools schoolClass={schoolClass} />
      {edited && (
        <PersonDialog schoolClass={schoolClass} person={edited} onClose={() => edit(null)} />
      )}
    </Screen>
  );
}
