import { useEffect, useRef, useState } from 'react';
import type { Person, Voice } from '@/engine/people/people';
import type { NewVoices } from '@/records/classes/sent-voices';
import { newId } from '@/shared/browser/chance';
import { recordVoice, type MicrophoneFault } from './microphone';
import { stopVoice } from './use-voice';

export interface VoiceChoice extends NewVoices {
  isChanged: boolean;
  /** The one that is being recorded. It has not begun while the browser asks for permission. */
  taking: { voice: Voice; hasBegun: boolean } | null;
  failed: { voice: Voice; fault: MicrophoneFault } | null;
  record: (voice: Voice) => void;
  stop: () => void;
  remove: (voice: Voice) => void;
  /** The changes to save, once any recording has been stopped. Null if that one fails. */
  settle: () => Promise<NewVoices | null>;
}

/** The state of a `VoicePicker`, which its form holds so that a hurried Save keeps the recording. */
export function useVoiceChoice({ nameVoiceId, greetingId }: Person): VoiceChoice {
  const [changes, setChanges] = useState<NewVoices>({ ids: {}, recordings: [] });
  const [taking, setTaking] = useState<VoiceChoice['taking']>(null);
  const [failed, setFailed] = useState<VoiceChoice['failed']>(null);
  const latest = useRef(changes);
  const take = useRef<{ stop: () => void; succeeded: Promise<boolean> }>(null);
  useEffect(() => () => take.current?.stop(), []);

  function change(voice: Voice, bytes: ArrayBuffer | null): void {
    const { ids, recordings } = latest.current;
    const recording = bytes && { id: newId(), bytes };
    latest.current = {
      ids: { ...ids, [voice]: recording?.id ?? null },
      recordings: recordings.filter(({ id }) => id !== ids[voice]).concat(recording ?? []),
    };
    setChanges(latest.current);
  }

  function record(voice: Voice): void {
    if (take.current) return;
    stopVoice();
    setFailed(null);
    setTaking({ voice, hasBegun: false });
    let stop = (): void => undefined;
    const stopped = new Promise<void>((resolve) => (stop = resolve));
    const succeeded = recordVoice(stopped, () => setTaking({ voice, hasBegun: true })).then(
      (result) => {
        take.current = null;
        setTaking(null);
        if (typeof result === 'string') setFailed({ voice, fault: result });
        else if (result) change(voice, result);
        return typeof result !== 'string';
      },
    );
    take.current = { stop, succeeded };
  }

  async function settle(): Promise<NewVoices | null> {
    take.current?.stop();
    return (await take.current?.succeeded) === false ? null : latest.current;
  }

  return {
    ids: { nameVoiceId, greetingId, ...changes.ids },
    recordings: changes.recordings,
    isChanged: taking !== null || Object.keys(changes.ids).length > 0,
    taking,
    failed,
    record,
    stop: () => take.current?.stop(),
    remove: (voice) => change(voice, null),
    settle,
  };
}
