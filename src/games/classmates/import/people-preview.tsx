import { useMemo, useState, type DragEvent, type ReactElement } from 'react';
import { byId } from '../../../engine/collections';
import { shownName, type Person } from '../../../engine/people/people';
import { Button } from '../../../shared/ui/button';
import { Lines, Panel } from '../../../shared/ui/layout';
import { Card, Gallery, PersonCard } from '../gallery';
import { PersonChange } from '../person-change';
import { Portrait } from '../portrait';
import styles from './import-screen.module.css';
import { Leavers } from './leavers';
import { namePhoto, placePhoto, type Edit, type Edits, type Preview } from './merging/preview';
import { useMessages } from './messages';
import { NameDialog } from './name-dialog';
import { PlaceDialog } from './place-dialog';
import { picturesIn, type FoundPhoto, type Findings } from './reading/findings';

const DRAGGED = 'application/x-neon-recess-photo';

interface PeoplePreviewProps {
  found: Findings;
  shown: Preview;
  existing: Person[];
  edits: Edits;
  onEdits: (edits: Edits) => void;
}

/** Everyone with their photo, and the photos that are still to be placed. */
export function PeoplePreview({
  found,
  shown: { people, changes, unlisted, unplaced },
  existing,
  edits,
  onEdits,
}: PeoplePreviewProps): ReactElement {
  const { importing: t, reading, editing } = useMessages();
  const [edited, setEditing] = useState<Person | null>(null);
  const [placing, setPlacing] = useState<FoundPhoto | null>(null);
  const [over, setOver] = useState<string | null>(null);
  const pictures = useMemo(() => byId(picturesIn(found)), [found]);
  const known = byId(existing);

  const unsaved = ({ photoId }: Person) => pictures.get(photoId ?? '');
  const changed = new Set(changes.filter(({ refused }) => !refused).map(({ after }) => after.id));
  const absent = byId(unlisted);
  // A list that lacks most of the class is one of newcomers, and says nothing of who has left.
  const hasLeavers = unlisted.length > 0 && unlisted.length <= existing.length / 2;

  function statusOf({ id }: Person): string {
    if (!known.has(id)) return t.newcomer;
    if (changed.has(id)) return t.changed;
    return absent.has(id) ? t.unlisted : t.unchanged;
  }

  function edit(id: string, change: Edit): void {
    onEdits({ ...edits, [id]: { ...edits[id], refused: false, ...change } });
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
      {unplaced.length > 0 && (
        <Panel accent="yellow" heading={t.unplaced(unplaced.length)}>
          <p>{t.unplacedDetail}</p>
          <Gallery small>
            {unplaced.map((found) => {
              const caption = found.name ?? found.path.replace(/^.*\/|\.\w+$/g, '');
              return (
                <Card
                  key={found.id}
                  photoId={found.id}
                  unsaved={pictures.get(found.id)}
                  caption={caption}
                  action={{ label: t.place(caption), onPress: () => setPlacing(found) }}
                  draggable
                  onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED, found.id)}
                />
              );
            })}
          </Gallery>
        </Panel>
      )}
      {changes.length > 0 && (
        <Panel accent="yellow" heading={t.changes(changed.size)}>
          <Lines>
            {changes.map((change) => {
              const verb = change.refused ? t.accept : t.refuse;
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
      {hasLeavers && <Leavers people={unlisted} onRemove={(id) => edit(id, { included: false })} />}
      {people.length > 0 && (
        <Panel heading={reading.preview}>
          <p>{t.previewDetail}</p>
          <Gallery>
            {people.map((person) => (
              <PersonCard
                key={person.id}
                person={person}
                unsaved={unsaved(person)}
                detail={existing.length > 0 ? statusOf(person) : undefined}
                action={{
                  label: editing.edit(shownName(person)),
                  onPress: () => setEditing(person),
                }}
                {...dropTarget(person)}
              />
            ))}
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
                  {t.wrongPhoto}
                </Button>
              )}
              {(!known.has(edited.id) || absent.has(edited.id)) && (
                <Button onClick={() => edit(edited.id, { included: false })}>{t.leaveOut}</Button>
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
        <PlaceDialog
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
