import { useMemo, useState, type DragEvent, type ReactElement } from 'react';
import { byId } from '../../../engine/collections';
import { shownName, type Person } from '../../../engine/people';
import { picturesIn, type FoundPhoto, type Haul } from '../../../formats/import/haul';
import {
  namePhoto,
  placePhoto,
  type Edit,
  type Edits,
  type Preview,
} from '../../../formats/import/preview';
import { useMessages } from '../../../i18n/messages';
import { Button } from '../../../ui/button';
import { Lines, Panel } from '../../../ui/layout';
import { Card, Gallery, PersonCard } from '../gallery';
import { PersonChange } from '../person-change';
import { Portrait } from '../portrait';
import styles from './import-screen.module.css';
import { NameDialog } from './name-dialog';
import { PlaceDialog } from './place-dialog';

const DRAGGED = 'application/x-neon-recess-photo';

interface PeoplePreviewProps {
  haul: Haul;
  shown: Preview;
  existing: Person[];
  edits: Edits;
  onEdits: (edits: Edits) => void;
}

/** Everyone with their photo, and the photos that are still to be placed. */
export function PeoplePreview({
  haul,
  shown: { people, changes, unplaced },
  existing,
  edits,
  onEdits,
}: PeoplePreviewProps): ReactElement {
  const { importing: t, keeping } = useMessages();
  const [editing, setEditing] = useState<Person | null>(null);
  const [placing, setPlacing] = useState<FoundPhoto | null>(null);
  const [over, setOver] = useState<string | null>(null);
  const pictures = useMemo(() => byId(picturesIn(haul)), [haul]);
  const known = byId(existing);

  const unsaved = ({ photoId }: Person) => pictures.get(photoId ?? '');
  const changed = new Set(changes.filter(({ refused }) => !refused).map(({ after }) => after.id));
  const statusOf = ({ id }: Person): string =>
    !known.has(id) ? t.newcomer : changed.has(id) ? t.changed : t.unchanged;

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
      {people.length > 0 && (
        <Panel heading={t.preview}>
          <p>{t.previewDetail}</p>
          <Gallery>
            {people.map((person) => (
              <PersonCard
                key={person.id}
                person={person}
                unsaved={unsaved(person)}
                detail={existing.length > 0 ? statusOf(person) : undefined}
                action={{
                  label: keeping.edit(shownName(person)),
                  onPress: () => setEditing(person),
                }}
                {...dropTarget(person)}
              />
            ))}
          </Gallery>
        </Panel>
      )}
      {editing && (
        <NameDialog
          title={shownName(editing)}
          name={shownName(editing)}
          onName={(name) => name !== shownName(editing) && edit(editing.id, { name })}
          onClose={() => setEditing(null)}
          otherActions={
            <>
              {unsaved(editing) && (
                <Button
                  onClick={() =>
                    edit(editing.id, { photoId: known.get(editing.id)?.photoId ?? null })
                  }
                >
                  {t.wrongPhoto}
                </Button>
              )}
              {!known.has(editing.id) && (
                <Button onClick={() => edit(editing.id, { included: false })}>{t.leaveOut}</Button>
              )}
            </>
          }
        >
          <div className={styles.photo}>
            <Portrait photoId={editing.photoId} unsaved={unsaved(editing)} />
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
