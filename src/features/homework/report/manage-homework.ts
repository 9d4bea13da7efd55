import { changeRecords } from '@/records/document/records';
import { changeHomework, usesServer } from '@/records/homework/homework';
import type { Homework } from '@/records/homework/homework-record';
import { putHomeworkBox } from '@/records/homework/set-homework';
import { deleteBox, unlessGone } from '@/shared/boxes/box-client';
import { ownerOf } from '@/shared/boxes/box-keys';
import { deleteUploads, uploadPictures } from '@/shared/pictures/travel';
import { collectResults } from '../collecting/collect';

/** What is waiting on the server is fetched first, so that bringing the homework back brings that too. */
export async function deleteHomework(homework: Homework): Promise<void> {
  if (usesServer(homework)) {
    await collectResults(homework).catch(unlessGone);
    await deleteUploads(homework.assignment, homework.seed);
    await deleteBox(ownerOf(homework.seed));
  }
  await changeRecords((document) => document.remove(homework.id));
}

/** For homework that was brought back, or that a restored server has lost. It gets a new code. */
export async function reopenHomework(homework: Homework): Promise<void> {
  const { id, seed } = homework;
  const assignment = await uploadPictures(homework.assignment, seed);
  const { code, expiresAt } = await putHomeworkBox({ ...homework, assignment });
  await changeHomework(id, () => ({ code, expiresAt, closedAt: undefined, fetchedTo: 0 }));
}
