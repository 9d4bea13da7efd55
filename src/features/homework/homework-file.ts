import * as v from 'valibot';
import { assignmentSchema, type Assignment } from '@/records/homework/homework-record';
import { makeUserFile, readUserFile } from '@/shared/files/user-file';
import type { Photo } from '@/shared/pictures/photo-record';
import { filedPictures, picturesFromFile, picturesToFile } from '@/shared/pictures/travel';
import type { SaveFormat } from '@/shared/storage/save-format';

/** Takes the place of the pupils' link where there is no server, and a link cannot hold it all. */
export const homeworkFileFormat: SaveFormat<{ assignment: Assignment; pictures: string[] }> = {
  key: 'homework-file',
  migrations: [],
  schema: v.object({ assignment: assignmentSchema, pictures: filedPictures }),
};

export async function makeHomeworkFile(assignment: Assignment): Promise<Blob> {
  const pictures = await picturesToFile(assignment);
  return makeUserFile(homeworkFileFormat, { assignment, pictures });
}

export async function readHomeworkFile(
  file: Blob,
): Promise<{ assignment: Assignment; pictures: Photo[] }> {
  const { assignment, pictures } = await readUserFile(homeworkFileFormat, file, 'not-homework');
  return { assignment, pictures: picturesFromFile(assignment, pictures) };
}
