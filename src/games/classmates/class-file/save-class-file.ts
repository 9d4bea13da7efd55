import type { SchoolClass } from '../engine/people';
import { transact } from '../platform/database';
import { download } from '../platform/download';
import { fileFrom } from '../platform/file-worker';
import ClassFileWorker from './class-file-worker?worker';
import { photosOf } from './classes';

export async function saveClassAsFile(schoolClass: SchoolClass): Promise<void> {
  const photos = await transact((records) => photosOf(records, schoolClass.people));
  const file = await fileFrom(new ClassFileWorker(), { ...schoolClass, photos });
  download(file, schoolClass.name, 'class.json');
}
