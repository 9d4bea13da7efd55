import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { newClass, newPerson } from '@/engine/people/people';
import { profileFormat } from '@/games/classmates/profiles/formats';
import { BOX_LIMITS } from '@/protocol/boxes';
import { classFileFormat, classFileOf } from '@/records/classes/class-file/class-file';
import { classFormat, photoFormat } from '@/records/classes/class-record';
import { removeFromDocument } from '@/records/classes/pupil-removal';
import { voicesFrom } from '@/records/classes/sent-voices';
import { checksumOfDetail, sumsOf } from '@/records/classes/teacher-edits';
import {
  decodeVoice,
  encodeVoice,
  MAX_VOICE_BYTES,
  VOICE_RATE,
} from '@/records/classes/voice-samples';
import { keysOf } from '@/shared/boxes/box-keys';
import { openMessage, sealMessage } from '@/shared/boxes/sealing';
import { makeUserFile, readUserFile } from '@/shared/files/user-file';
import { newDevice } from '../../support/documents';
import { DAY, edit, join, photoOf, photosOn } from '../document/support';

/** A quiet tone between two moments, in seconds. */
const tone = (seconds, from, to, volume = 0.1) =>
  Float32Array.from({ length: seconds * VOICE_RATE }, (_, at) =>
    at >= from * VOICE_RATE && at < to * VOICE_RATE ? volume * Math.cos(at / 5) : 0,
  );

test('a recording comes back at full volume, within 3% of each sample', () => {
  const [heard, loud] = [decodeVoice(encodeVoice(tone(1, 0, 1))), tone(1, 0, 1, 1)];
  expect(heard).toHaveLength(loud.length);
  expect(heard.every((sample, at) => Math.abs(sample - loud[at]) < 0.03)).toBe(true);
});

test.each([
  ['silence at the ends is cut', tone(4, 1, 2), 1.5],
  ['a recorder that stops late is cut short', tone(6, 0, 6), 4],
  ['hiss is no recording', tone(2, 0, 2, 0.005), undefined],
  ['nor is nothing', tone(0, 0, 0), undefined],
])('%s', (_, samples, seconds) => {
  expect(encodeVoice(samples)?.byteLength).toBe(seconds && seconds * VOICE_RATE);
});

const keys = keysOf('a'.repeat(64));
const noise = (bytes) => randomBytes(bytes).toString('base64');
const sealed = (more) =>
  sealMessage(
    profileFormat,
    { name: 'Ada', preferred: '', note: '', photo: null, ...more },
    keys.publicKey,
  );

test('the longest recordings fit in a box beside a large photo', () => {
  const [nameVoice, greeting] = [noise(MAX_VOICE_BYTES), noise(MAX_VOICE_BYTES)];
  const message = sealed({ photo: noise(75_000), nameVoice, greeting });
  expect(message.length).toBeLessThan(BOX_LIMITS.profiles.messageLength);
  expect(openMessage(profileFormat, message, keys)).toMatchObject({ nameVoice, greeting });
});

test.each([noise(MAX_VOICE_BYTES + 1), '', '<b>', 7])(
  'a bad recording is refused (%#)',
  (greeting) => {
    expect(openMessage(profileFormat, sealed({ greeting }), keys)).toBe('damaged');
  },
);

const ada = newPerson('ada', { given: 'Ada', nameVoiceId: 'photo-name', greetingId: 'photo-hi' });
const recordings = [photoOf('name'), photoOf('hi')];
const schoolClass = newClass('c', '7B', [ada]);

test('a class file carries them, and they are no news to the class that it came from', async () => {
  const content = classFileOf({ ...schoolClass, photos: recordings, withPronouns: false });
  const { people } = await readUserFile(classFileFormat, makeUserFile(classFileFormat, content));
  const read = voicesFrom(people[0]);
  expect(read.recordings.map(({ bytes }) => bytes)).toEqual(recordings.map(({ bytes }) => bytes));
  const sums = sumsOf([...recordings, ...read.recordings]);
  expect(checksumOfDetail({ ...ada, ...read.ids }, 'greetingId', sums)).toBe(
    checksumOfDetail(ada, 'greetingId', sums),
  );
});

test('they reach her copy, go when removed, and outlast their pupil by 30 days', async () => {
  const clock = { now: Date.now() };
  const [laptop, tablet] = [newDevice(clock), newDevice(clock)];
  await laptop.change(async (document) => {
    for (const recording of recordings) await document.put(photoFormat, recording);
    await document.put(classFormat, schoolClass);
  });
  await join(laptop, tablet);
  expect(await photosOn(tablet)).toEqual(['photo-hi', 'photo-name']);
  await edit(tablet, classFormat, 'c', () => ({ people: [{ ...ada, nameVoiceId: null }] }));
  await tablet.change((document) => removeFromDocument(document, 'c', 'ada'));
  async function heldAfter(days) {
    clock.now += days * DAY;
    await tablet.change((document) => document.tidy());
    return photosOn(tablet);
  }
  expect([await heldAfter(29), await heldAfter(1)]).toEqual([['photo-hi'], []]);
});
