import { byId, union } from '@/engine/collections';
import {
  changedDetails,
  detailOf,
  MEDIA,
  type Detail,
  type TeacherEdit,
  type Person,
} from '@/engine/people/people';
import { checksumOf } from '@/shared/files/checksum';
import type { Photo } from './class-record';

/** The checksum of each photo's bytes, by its id. The same file always shrinks to the same bytes. */
export type PhotoSums = ReadonlyMap<string, number>;

export function sumsOf(photos: Photo[]): PhotoSums {
  return new Map(photos.map(({ id, bytes }) => [id, checksumOf(new Uint8Array(bytes))]));
}

/** Only a checksum is kept, so a name that was removed cannot be read in the class's record. */
export function checksumOfDetail(person: Person, detail: Detail, sums?: PhotoSums): number {
  const value = detailOf(person, detail);
  const isFile = MEDIA.some((one) => one === detail);
  const text = `${detail} ${isFile ? (sums?.get(value) ?? value) : value}`;
  return checksumOf(new TextEncoder().encode(text));
}

/** Recognises a person when an unchanged file is imported again. */
export function checksumOfName(person: Person): number {
  return checksumOfDetail(person, detailOf(person, 'name') ? 'name' : 'username');
}

/** Adds the details that the teacher changed or removed between `before` and `after`. */
export function withTeacherEdits(
  overruled: TeacherEdit[],
  before: Person[],
  after: Person[],
  sums: PhotoSums,
): TeacherEdit[] {
  const kept = byId(after);
  const added = before.flatMap((was) => {
    const is = kept.get(was.id);
    const gone = is && changedDetails(was, is).filter((detail) => detailOf(was, detail));
    const marks = gone?.map((detail) => checksumOfDetail(was, detail, sums)) ?? [
      checksumOfName(was),
    ];
    return marks.map((mark) => ({ personId: was.id, mark }));
  });
  return union(overruled, added, ({ personId, mark }) => personId + mark);
}
