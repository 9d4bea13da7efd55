import type { SchoolClass } from '../engine/people';
import { photoFormat } from '../formats/class-record';
import { transact } from '../platform/database';
import { download } from '../platform/download';
import { fileFrom } from '../platform/file-worker';
import ClassFileWorker from './class-file-worker?worker';

export async function saveClassAsFile(schoolClass: SchoolClass): Promise<void> {
  const ids = schoolClass.people.flatMap(({ photoId }) => photoId ?? []);
  const found = await transact((records) =>
    Promise.all(ids.map((id) => records.get(photoFormat, id))),
  );
  const content = { ...schoolClass, photos: found.filter((photo) => photo !== null) };
  const file = await fileFrom(new ClassFileWorker(), content);
  download(file, schoolClass.name, 'class.json');
}
