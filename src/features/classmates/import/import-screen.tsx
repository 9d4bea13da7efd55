import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { MAX_NAME_LENGTH, newPerson, splitName, tidy } from '../../../engine/people';
import type { Photo } from '../../../formats/class-record';
import { reasonFor } from '../../../formats/refusal';
import { useMessages } from '../../../i18n/messages';
import { newId } from '../../../platform/chance';
import { shrinkPhoto } from '../../../platform/images';
import { saveClass } from '../../../state/classes';
import { Button } from '../../../ui/button';
import { DropZone } from '../../../ui/drop-zone';
import { Field } from '../../../ui/field';
import { Message } from '../../../ui/layout';
import { Screen } from '../../../widgets/screen';
import { Gallery, PersonCard } from '../gallery';
import { Portrait } from '../portrait';

export function ImportScreen(): ReactElement {
  const t = useMessages();
  const [, navigate] = useLocation();
  const [name, setName] = useState('');
  const [rows, setRows] = useState<{ name: string; photo: Photo }[]>([]);
  const [problems, setProblems] = useState<string[]>([]);

  async function add(files: File[]): Promise<void> {
    for (const file of files) {
      try {
        const photo = { id: newId(), bytes: await shrinkPhoto(file) };
        setRows((all) => [...all, { name: tidy(file.name.replace(/\.\w+$|_/g, ' ')), photo }]);
      } catch (error) {
        setProblems((all) => [
          ...all,
          `${file.name}: ${t.refusals[reasonFor(error, 'not-a-picture')]}`,
        ]);
      }
    }
  }

  const saving = useMutation({
    mutationFn: async () => {
      const people = rows.map((row) =>
        newPerson(newId(), { ...splitName(row.name), photoId: row.photo.id }),
      );
      const id = newId();
      await saveClass(
        { id, name: tidy(name) || t.classmates.newClass, people, meId: null },
        rows.map(({ photo }) => photo),
      );
      navigate(`/classmates/${id}`);
    },
  });

  return (
    <Screen title={t.classmates.newClass} accent="pink" back="/classmates">
      <Field
        label={t.classmates.className}
        value={name}
        onChange={setName}
        maxLength={MAX_NAME_LENGTH}
      />
      <DropZone
        multiple
        label={t.classmates.addPhotos}
        detail={t.classmates.newClassDetail}
        onFiles={(files) => void add(files)}
      />
      {problems.map((problem) => (
        <Message key={problem} tone="bad">
          {problem}
        </Message>
      ))}
      <Gallery>
        {rows.map((row) => (
          <PersonCard key={row.photo.id}>
            <Portrait photoId={row.photo.id} unsaved={row.photo} />
            <Field
              bare
              label={t.scores.name}
              value={row.name}
              onChange={(typed) =>
                setRows(rows.map((other) => (other === row ? { ...row, name: typed } : other)))
              }
            />
          </PersonCard>
        ))}
      </Gallery>
      {saving.isError && <Message tone="bad">{t.site.troubles['not-saving']}</Message>}
      <Button look="primary" onClick={() => saving.mutate()}>
        {t.classmates.saveClass}
      </Button>
    </Screen>
  );
}
