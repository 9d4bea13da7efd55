import * as v from 'valibot';
import { weekSchema, type Week } from '@/records/homework/formats';
import type { Assignment } from '@/records/homework/homework-record';
import { makeUserFile, readUserFile } from '@/shared/files/user-file';
import { filedPictures, picturesToFile } from '@/shared/pictures/travel';
import type { SaveFormat } from '@/shared/storage/save-format';

interface HomeworkFile {
  week: Week;
  pictures: string[];
}

/** Takes the place of the pupils' link where there is no server, and a link cannot hold it all. */
export const homeworkFileFormat: SaveFormat<HomeworkFile> = {
  key: 'homework-file',
  migrations: [],
  schema: v.object({ week: weekSchema, pictures: filedPictures }),
};

/** The assignments are those in the week, where some may be encrypted. */
export async function makeHomeworkFile(week: Week, assignments: Assignment[]): Promise<Blob> {
  return makeUserFile(homeworkFileFormat, { week, pictures: await picturesToFile(assignments) });
}

export const readHomeworkFile = (file: Blob): Promise<HomeworkFile> =>
  readUserFile(homeworkFileFormat, file, 'not-homework');
