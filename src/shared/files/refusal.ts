import type { BoxRefusal } from '@/protocol/boxes';
import type { CopyRefusal } from '@/protocol/copies';

/** Every reason for which a file, a link or a box is turned down. The message tables explain each. */
export type RefusalReason =
  | 'not-a-picture'
  | 'picture-missing'
  | 'heic'
  | 'photo-too-large'
  | 'photo-too-many-pixels'
  | 'not-a-table'
  | 'old-excel'
  | 'locked'
  | 'list-too-large'
  | 'too-many-people'
  | 'no-names'
  | 'empty-class'
  | 'offline'
  | 'pack-too-large'
  | 'too-many-words'
  | 'no-words'
  | 'archive-damaged'
  | 'archive-too-large'
  | 'archive-too-many-entries'
  | 'pdf-unreadable'
  | 'pdf-too-large'
  | 'pdf-old-browser'
  | 'unreadable'
  | 'file-too-large'
  | 'file-too-deep'
  | 'file-damaged'
  | 'file-newer'
  | 'not-a-backup'
  | 'is-a-backup'
  | 'is-a-class'
  | 'is-a-pack'
  | 'is-homework'
  | 'not-a-pack'
  | 'not-homework'
  | 'link-damaged'
  | 'link-newer'
  | 'wrong-key'
  | 'no-answer'
  | 'not-a-copy'
  | 'another-key'
  | 'copy-newer'
  | 'is-a-copy'
  | 'file-closed'
  | 'file-gone'
  | 'disk-full'
  | BoxRefusal
  | CopyRefusal;

/** Thrown by readers for input that they understand well enough to turn down. */
export class Refusal extends Error {
  constructor(readonly reason: RefusalReason) {
    super(reason);
  }
}

export function reasonFor(error: unknown, otherwise: RefusalReason): RefusalReason {
  return error instanceof Refusal ? error.reason : otherwise;
}
