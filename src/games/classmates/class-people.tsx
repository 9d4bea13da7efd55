import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { groupAmong, groupsIn, groupsOf, groupText, inGroup } from '@/engine/people/groups';
import { newPerson, shownName, type Person, type SchoolClass } from '@/engine/people/people';
import { isOwnClass } from '@/records/classes/classes';
import { GroupChoice } from '@/records/classes/group-choice';
import { newId } from '@/shared/browser/chance';
import { joinParts } from '@/shared/i18n/direction';
import { lazyPart } from '@/shared/screen/lazy';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Aside, Panel, Row } from '@/shared/ui/layout';
import styles from './class-people.module.css';
import { Gallery, PersonCard } from './gallery';
import { usePeopleSearch } from './people-search';

// They need the camera, the microphone and the class's results, which would slow the page's opening.
const PersonDialog = lazyPart(async () => (await import('./editing/person-dialog')).PersonDialog);
const GroupDialog = lazyPart(async () => (await import('./groups/group-dialog')).GroupDialog);

/** Everyone in a class or one of its groups, and the ways to change them. */
export function ClassPeople({ schoolClass }: { schoolClass: SchoolClass }): ReactElement {
  const { t } = useLingui();
  const { id, people, meId } = schoolClass;
  const [edited, edit] = useState<Person | null>(null);
  const [editedGroup, editGroup] = useState<{ group: string | null } | null>(null);
  const [chosen, choose] = useState<string | null>(null);
  const [searchField, isFound] = usePeopleSearch(people);
  const own = isOwnClass(schoolClass);
  const [groups, group] = [groupsIn(people), groupAmong(people, chosen ?? '')];
  const members = inGroup(people, group);
  const shown = members.filter(isFound);
  const faceless = members.filter(({ photoId }) => photoId === null).length;
  // A class with no photos at all may be kept only for its homework.
  const lacksSome = faceless > 0 && faceless < members.length;

  const detailOf = (person: Person): string =>
    joinParts([
      person.nickname && t`“${{ text: person.nickname }}”`,
      person.note,
      person.pronouns,
      groupText(groupsOf(person).filter((one) => one !== group && groups.includes(one))),
      person.id === meId && t`This is me`,
      !person.photoId && lacksSome && t`No photo`,
    ]);

  return (
    <>
      <Panel
        heading={joinParts([
          group ?? t`Meet the class`,
          t`${plural({ people: members.length }, { one: '# person', other: '# people' })}`,
        ])}
        className="printed"
      >
        {lacksSome && (
          <Aside icon="camera">{t`${plural(faceless, { one: '# person is', other: '# people are' })} missing a photo. The face games deal only those who have one.`}</Aside>
        )}
        {own && (
          <Row>
            <ButtonLink icon="upload" to={`/classmates/${id}/add`}>
              {t`Add from files`}
            </ButtonLink>
            <Button
              icon="plus"
              aria-haspopup="dialog"
              onClick={() => edit(newPerson(newId(), { group: group ?? '' }))}
            >
              {t`Add a person`}
            </Button>
          </Row>
        )}
        <div className={styles.filters}>
          {searchField}
          <GroupChoice people={people} value={group} onChange={choose} />
          {group && (
            <Button aria-haspopup="dialog" onClick={() => editGroup({ group })}>
              {t`Edit group`}
            </Button>
          )}
          {own && people.length > 1 && (
            <Button aria-haspopup="dialog" onClick={() => editGroup({ group: null })}>
              {t`New group`}
            </Button>
          )}
        </div>
        {shown.length === 0 && members.length > 0 && (
          <p role="status">{t`Nobody here has that name.`}</p>
        )}
        <Gallery items={shown}>
          {(person) => (
            <PersonCard
              person={person}
              detail={detailOf(person)}
              action={
                own
                  ? { label: t`Edit ${{ name: shownName(person) }}`, onPress: () => edit(person) }
                  : undefined
              }
            />
          )}
        </Gallery>
      </Panel>
      {edited && (
        <PersonDialog schoolClass={schoolClass} person={edited} onClose={() => edit(null)} />
      )}
      {editedGroup && (
        <GroupDialog
          schoolClass={schoolClass}
          group={editedGroup.group}
          onSaved={choose}
          onClose={() => editGroup(null)}
        />
      )}
    </>
  );
}
