import type { SchoolClass } from '../engine/people';
import { classFileFormat, classFileOf } from '../formats/class-file';
import { photoFormat } from '../formats/class-record';
import { transact } from '../platform/database';
import { download } from '../platform/download';

export async function saveClassAsFile(schoolClass: SchoolClass): Promise<void> {
  const { makeUserFile } = await import('../formats/user-file');
  const ids = schoolClass.people.flatMap(({ photoId }) => photoId ?? []);
  const found = await transact((records) =>
    Promise.all(ids.map((id) => records.get(photoFormat, id))),
  );
  const content = classFileOf(
    schoolClass,
    found.filter((photo) => photo !== null),
  );
  download(makeUserFile(classFileFormat, content), schoolClass.name, 'class.json');
}
