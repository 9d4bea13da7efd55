import { expect, test } from 'vitest';
import { homeworkFileFormat } from '@/features/homework/homework-file';
import { packFileFormat, readPackFile } from '@/records/packs/pack-sending';
import { makeUserFile } from '@/shared/files/user-file';
import { fixture } from '../../support/fixtures';

const { state } = fixture('pack-file');
const homework = makeUserFile(homeworkFileFormat, fixture('homework-file').state);
const withPictures = (pictures) => makeUserFile(packFileFormat, { ...state, pictures });

test('a file gives the pictures that its entries show, and no others', async () => {
  const { id } = fixture('given-pictures').state;
  const { pack, pictures } = await readPackFile(withPictures(['AAAA', ...state.pictures]));
  expect([pack, pictures.map((one) => one.id)]).toEqual([state.pack, [id]]);
});

test.each([
  ['with no picture', withPictures([]), 'file-damaged'],
  ['with another picture', withPictures(['AAAA']), 'file-damaged'],
  ['with one that is not base64', withPictures(['<b>']), 'file-damaged'],
  ['cut short', withPictures(state.pictures).slice(0, 400), 'file-damaged'],
  ['of homework', homework, 'is-homework'],
  ['of words', new Blob(['cat,dog']), 'not-a-pack'],
])('a file %s is refused as a pack', async (_, file, reason) => {
  await expect(readPackFile(file)).rejects.toThrow(reason);
});
