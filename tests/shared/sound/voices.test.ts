import { expect, test } from 'vitest';
import { rankVoices } from '@/shared/sound/voices';

const voice = (name, lang, more) => ({ name, lang, voiceURI: name, localService: true, ...more });
const VOICES = [
  voice('Albert', 'en-US'),
  voice('Cloches', 'en-US', { voiceURI: 'com.apple.speech.synthesis.voice.Bells' }),
  voice('Grandma', 'en-GB'),
  voice('Google UK English', 'en-GB', { localService: false }),
  voice('Karen', 'en-AU'),
  voice('Daniel', 'en-GB'),
  voice('Samantha', 'en-US'),
  voice('Ava (Premium)', 'en-US'),
  voice('French Canada', 'fr_CA'),
  voice('French France', 'fr_FR'),
];

test.each([
  ['en', ['en-GB'], ['Daniel', 'Ava (Premium)', 'Karen', 'Samantha', 'Grandma']],
  ['en', ['es'], ['Ava (Premium)', 'Samantha', 'Karen', 'Daniel', 'Grandma']],
  ['fr', ['en-GB'], ['French France', 'French Canada']],
  ['fr', ['fr-CA'], ['French Canada', 'French France']],
  ['de', ['en-GB'], []],
])('%s for a speaker of %j', (language, spoken, names) =>
  expect(rankVoices(VOICES, language, spoken).map(({ name }) => name)).toEqual(names),
);
