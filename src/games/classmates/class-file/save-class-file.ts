import type { SchoolClass } from '../../../engine/classmates/people';
import { download } from '../../../shared/files/download';
import { fileFrom } from '../../../shared/files/file-worker';
import { transact } from '../../../shared/storage/database';
import { photosOf } from '../classes';
import ClassFileWorker from './class-file-worker?worker';

export async function saveClassAsFile(schoolClass: SchoolClass): Promise<void> {
  const photos = await transact((records) => photosOf(records, schoolClass.people));
  const file = await fileFrom(new ClassFileWorker(), { ...schoolClass, photos });
  download(file, schoolClass.name, 'class.json');
}
