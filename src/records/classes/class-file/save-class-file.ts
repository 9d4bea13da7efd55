import type { SchoolClass } from '@/engine/people/people';
import { download } from '@/shared/files/download';
import { fileFrom } from '@/shared/files/file-worker';
import { transact } from '@/shared/storage/database';
import { mediaOf } from '../classes';
import type { ClassToSave } from './class-file';
import ClassFileWorker from './class-file-worker?worker';

export async function saveClassAsFile(
  schoolClass: SchoolClass,
  withPronouns: boolean,
): Promise<void> {
  const photos = await transact((records) => mediaOf(records, schoolClass.people));
  const content: ClassToSave = { ...schoolClass, photos, withPronouns };
  const file = await fileFrom(new ClassFileWorker(), content);
  download(file, schoolClass.name, 'class.json');
}
