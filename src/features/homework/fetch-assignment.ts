import type { Assignment } from '../../games/words/homework/homework-record';
import type { Box } from '../../protocol/boxes';
import { Refusal } from '../../shared/files/refusal';
import { getBox } from '../../shared/sealed/box-client';
import { parseSave } from '../../shared/storage/save-format';
import { assignmentFormat } from './formats';

/** The homework in a box, if `isMeant` accepts the key that the server has handed out with it. */
export async function fetchAssignment(
  idOrCode: string,
  isMeant: (publicKey: string) => boolean,
): Promise<{ box: Box; assignment: Assignment }> {
  const box = await getBox(idOrCode);
  if (box.kind !== 'homework') throw new Refusal('no-such-box');
  const opened = parseSave(assignmentFormat, box.content);
  if (opened.status !== 'ok')
    throw new Refusal(opened.status === 'newer' ? 'link-newer' : 'link-damaged');
  if (!isMeant(opened.state.publicKey)) throw new Refusal('wrong-key');
  return { box, assignment: opened.state };
}
