import * as v from 'valibot';
import type { Person, Voice } from '@/engine/people/people';
import { newId } from '@/shared/browser/chance';
import { fromBase64, toBase64 } from '@/shared/files/base64';
import type { Photo } from './class-record';
import { MAX_VOICE_BYTES } from './voice-samples';

const recording = v.optional(
  v.pipe(v.string(), v.nonEmpty(), v.maxLength((MAX_VOICE_BYTES * 4) / 3), v.base64()),
);

/** A person's recordings as a profile or a class file holds them. */
export const sentVoices = v.object({ nameVoice: recording, greeting: recording });
type SentVoices = v.InferOutput<typeof sentVoices>;

export function base64Of(id: string | null, media: Photo[]): string | undefined {
  const file = media.find((one) => one.id === id);
  return file && toBase64(new Uint8Array(file.bytes));
}

export function voicesToSend({ nameVoiceId, greetingId }: Person, media: Photo[]): SentVoices {
  return { nameVoice: base64Of(nameVoiceId, media), greeting: base64Of(greetingId, media) };
}

/** The ids for a person to hold, and the recordings to store. */
export interface NewVoices {
  ids: Partial<Pick<Person, Voice>>;
  recordings: Photo[];
}

export function voicesFrom({ nameVoice, greeting }: SentVoices): NewVoices {
  const recordings: Photo[] = [];
  function keep(base64: string | undefined): string | null {
    if (!base64) return null;
    const id = newId();
    recordings.push({ id, bytes: fromBase64(base64).buffer });
    return id;
  }
  return { ids: { nameVoiceId: keep(nameVoice), greetingId: keep(greeting) }, recordings };
}
