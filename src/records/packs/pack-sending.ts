import * as v from 'valibot';
import { withInitials } from '@/engine/people/initials';
import type { BoxReceipt } from '@/protocol/boxes';
import { classFormat } from '@/records/classes/class-record';
import { readRecords } from '@/records/document/records';
import { putBox } from '@/shared/boxes/box-client';
import { ownerOf, seedOf } from '@/shared/boxes/box-keys';
import { readBox } from '@/shared/boxes/open-box';
import { teacherSecret } from '@/shared/boxes/secrets';
import { makeUserFile, readUserFile } from '@/shared/files/user-file';
import { findPicture } from '@/shared/pictures/find-picture';
import type { Photo } from '@/shared/pictures/photo-record';
import {
  filedPictures,
  forEachImage,
  picturesFromFile,
  picturesToFile,
  uploadPictures,
  withBoxes,
} from '@/shared/pictures/travel';
import { makeSave, type SaveFormat } from '@/shared/storage/save-format';
import { packLinkFormat, sharedPack, toShared, type SharedPack } from './pack-link-format';
import type { Pack } from './pack-record';

/** The two ways in which a pack goes whole, with its pictures: as a file, and by a short link. */

export interface SentPack {
  pack: SharedPack;
  pictures: Photo[];
}

export const packFileFormat: SaveFormat<{ pack: SharedPack; pictures: string[] }> = {
  key: 'pack-file',
  migrations: [],
  schema: v.object({ pack: sharedPack, pictures: filedPictures }),
};

const withoutBoxes = (pack: SharedPack): SharedPack => withBoxes(pack, () => undefined);

export async function makePackFile(pack: Pack): Promise<Blob> {
  const pictures = await picturesToFile(pack);
  return makeUserFile(packFileFormat, { pack: withoutBoxes(toShared(pack)), pictures });
}

export async function readPackFile(file: Blob): Promise<SentPack> {
  const { pack, pictures } = await readUserFile(packFileFormat, file, 'not-a-pack');
  return { pack, pictures: picturesFromFile(pack, pictures) };
}

/** Doing it again keeps the code, brings the pack up to date, and begins its time anew. */
export async function uploadPack(pack: Pack): Promise<BoxReceipt> {
  const seed = seedOf(teacherSecret(), `pack ${pack.id}`);
  const classes = await readRecords((records) => records.all(classFormat));
  const name = withInitials(
    pack.name,
    classes.flatMap(({ people }) => people),
  );
  const content = makeSave(packLinkFormat, await uploadPictures(toShared({ ...pack, name }), seed));
  return putBox(ownerOf(seed), { kind: 'pack', content });
}

export async function fetchPack(code: string): Promise<SentPack> {
  const { content } = await readBox('pack', packLinkFormat, code);
  return { pack: withoutBoxes(content), pictures: await forEachImage(content, findPicture) };
}
