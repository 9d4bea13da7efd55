import type { Box, BoxKind } from '@/protocol/boxes';
import { Refusal } from '@/shared/files/refusal';
import { parseSave, type SaveFormat } from '@/shared/storage/save-format';
import { getBox } from './box-client';

/** A box's content, which is not encrypted. */
export async function readBox<T>(
  kind: BoxKind,
  format: SaveFormat<T>,
  idOrCode: string,
  token?: string,
): Promise<{ box: Box; content: T }> {
  const box = await getBox(idOrCode, token);
  if (box.kind !== kind) throw new Refusal('no-such-box');
  const opened = parseSave(format, box.content);
  if (opened.status !== 'ok')
    throw new Refusal(opened.status === 'newer' ? 'link-newer' : 'link-damaged');
  return { box, content: opened.state };
}

/** That, if `isMeant` accepts the key that the server has handed out with it. */
export async function openBox<T extends { publicKey: string }>(
  kind: BoxKind,
  format: SaveFormat<T>,
  idOrCode: string,
  isMeant: (publicKey: string) => boolean,
  token?: string,
): Promise<{ box: Box; content: T }> {
  const opened = await readBox(kind, format, idOrCode, token);
  if (!isMeant(opened.content.publicKey)) throw new Refusal('wrong-key');
  return opened;
}
