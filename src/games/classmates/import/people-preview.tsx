import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useMemo, useState, type DragEvent, type ReactElement } from 'react';
import { byId } from '@/engine/collections';
import { groupsIn } from '@/engine/people/groups';
import { shownName, type Person } from '@/engine/people/people';
import {
  namePhoto,
  placePhoto,
  withEdit,
  type Edit,
  type Edits,
} from '@/records/classes/import/merging/edits';
import type { Preview } from '@/records/classes/import/merging/preview';
import {
  picturesIn,
  type FoundPhoto,
  type Findings,
} from '@/records/classes/import/reading/findings';
import { Portrait } from '@/records/classes/portrait';
import { Button } from '@/shared/ui/button';
import { Lines, Panel } from '@/shared/ui/layout';
import { GalleryCard, Gallery, PersonCard } from '../gallery';
import { NameDialog } from '../name-dialog';
import { PersonChange } from '../person-change';
import styles from './import-screen.module.css';
import { Leavers } from './leavers';
import { LeftOutPeople } from './left-out';
import { WhosePhotoDialog } from './whose-photo-dialog';

const DRAGGED = 'application/x-neon-recess-photo';

interface PeoplePreviewProps {
  found: Findings;
  shown: Preview;
  existing: Person[];
  edits: Edits;
  onEdits: (edits: Edits) => void;
}

/** What needs a decision comes first, as a large class's faces fill many screens. */
export function PeoplePreview({
  found,
  shown: { people, changes, unlisted, unplaced, leftOut },
  existing,
  edits,
  onEdits,
}: PeoplePreviewProps): ReactElement {
  const { t } = useLingui();
  const [edited, setEditing] = useState<Person | null>(null);
  const [placing, setPlacing] = useState<FoundPhoto | null>(null);
  const [over, setOver] = useState<string | null>(null);
  const pictures = useMemo(() => byId(picturesIn(found)), [found]);
  const known = byId(existing);
  const hasGroups = groupsIn(people).length > 0;

  const unsaved = ({ photoId }: Person) => pictures.get(photoId ?? '');
  const changed = new Set(changes.filter(({ refused }) => !refused).map(({ after }) => after.id));
  const absent = byId(unlisted);
  const newFirst = [...people].sort((a, b) => Number(known.has(a.id)) - Number(known.has(b.id)));
  // A list that lacks most of the class is one of newcomers, and says nothing of who has left.
  const hasLeavers = unlisted.length > 0 && unlisted.length <= existing.length / 2;

  function statusOf({ id }: Person): string {
    if (!known.has(id)) return t({ context: 'a person', message: `New` });
    if (changed.has(id)) return t`Changed`;
    return absent.has(id) ? t`Not in the list` : t`Unchanged`;
  }

  function edit(id: string, change: Edit): void {
    onEdits(withEdit(edits, [id], change));
    setEditing(null);
  }

  const dropTarget = ({ id }: Person) => ({
    'data-over': over === id,
    onDragOver(event: DragEvent) {
      if (!event.dataTransfer.types.includes(DRAGGED)) return;
      event.preventDefault();
      setOver(id);
    },
    onDragLeave: () => setOver(null),
    onDrop(event: DragEvent) {
      setOver(null);
      onEdits(placePhoto(edits, event.dataTransfer.getData(DRAGGED), id));
    },
  });

  return (
    <>
      {changes.length > 0 && (
        <Panel accent="yellow" heading={t`Changes · ${{ people: changed.size }}`}>
          <Lines>
            {changes.map((change) => {
              const verb = change.refused ? t`Accept` : t`Refuse`;
              return (
                <PersonChange key={change.before.id} {...change} unsaved={unsaved(change.after)}>
                  <Button
                    aria-label={`${verb}: ${shownName(change.before)}`}
                    onClick={() => edit(change.before.id, { refused: !change.refused })}
                  >
                    {verb}
                  </Button>
                </PersonChange>
              );
            })}
          </Lines>
        </Panel>
      )}
      {hasLeavers && (
        <Leavers
          people={unlisted}
          onRemove={(ids) => onEdits(withEdit(edits, ids, { included: false }))}
        />
      )}
      <LeftOutPeople
        rows={leftOut}
        onBringBack={(id, change) => edit(id, { ...change, included: true })}
      />
      {/* Next to the faces that they are dragged onto. */}
      {unplaced.length > 0 && (
        <Panel
          accent="yellow"
          heading={t`${plural({ photos: unplaced.length }, { one: '# photo', other: '# photos' })} to place`}
        >
          <p>{t`Press a photo to say whose it is, or drag it onto a person.`}</p>
          <Gallery small items={unplaced}>
            {(found) => {
              const caption = found.name ?? found.path.replace(/^.*\/|\.\w+$/g, '');
              return (
                <GalleryCard
                  photoId={found.id}
                  unsaved={pictures.get(found.id)}
                  caption={caption}
                  action={{ label: t`Place ${caption}`, onPress: () => setPlacing(found) }}
                  draggable
                  onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED, found.id)}
                />
              );
            }}
          </Gallery>
        </Panel>
      )}
      {people.length > 0 && (
        <Panel heading={t`Preview`}>
          <p>{t`This is what will be saved. Press anyone to correct them.`}</p>
          <Gallery items={newFirst}>
            {(person) => (
              <PersonCard
                person={person}
                unsaved={unsaved(person)}
                detail={
                  existing.length > 0 ? statusOf(person) : hasGroups ? person.group : undefined
                }
                action={{
                  label: t`Edit ${{ name: shownName(person) }}`,
                  onPress: () => setEditing(person),
                }}
                {...dropTarget(person)}
              />
            )}
          </Gallery>
        </Panel>
      )}
      {edited && (
        <NameDialog
          title={shownName(edited)}
          name={shownName(edited)}
          onName={(name) => name !== shownName(edited) && edit(edited.id, { name })}
          onClose={() => setEditing(null)}
          otherActions={
            <>
              {unsaved(edited) && (
                <Button
                  onClick={() =>
                    edit(edited.id, { photoId: known.get(edited.id)?.photoId ?? null })
                  }
                >
                  {t`Wrong photo`}
                </Button>
              )}
              {(!known.has(edited.id) || absent.has(edited.id)) && (
                <Button onClick={() => edit(edited.id, { included: false })}>{t`Leave out`}</Button>
              )}
            </>
          }
        >
          <div className={styles.photo}>
            <Portrait photoId={edited.photoId} unsaved={unsaved(edited)} />
          </div>
        </NameDialog>
      )}
      {placing && (
        <WhosePhotoDialog
          found={placing}
          people={people}
          onPlace={(personId) => onEdits(placePhoto(edits, placing.id, personId))}
          onName={(name) => onEdits(namePhoto(edits, placing.id, name))}
          onClose={() => setPlacing(null)}
        />
      )}
    </>
  );
}
