import { encodeVoice, VOICE_RATE, VOICE_SECONDS } from '@/records/classes/voice-samples';

export type MicrophoneFault = 'insecure' | 'refused' | 'missing' | 'failed' | 'silent';

/** By the name of the browser's error. */
const FAULTS: Partial<Record<string, MicrophoneFault>> = {
  NotAllowedError: 'refused',
  NotFoundError: 'missing',
};

/** Records until `stop`, or for a few seconds. Null if it is stopped before it has begun. */
export async function recordVoice(
  stop: Promise<void>,
  onBegin: () => void,
): Promise<ArrayBuffer | MicrophoneFault | null> {
  if (!isSecureContext) return 'insecure';
  try {
    const file = await withMicrophone(stop, (stream) => capture(stream, stop, onBegin));
    if (!file) return null;
    if (file.size === 0) return 'silent';
    // A browser can always decode what it recorded itself, and resamples as it does so.
    const context = new OfflineAudioContext(1, 1, VOICE_RATE);
    const sound = await context.decodeAudioData(await file.arrayBuffer());
    return encodeVoice(sound.getChannelData(0)) ?? 'silent';
  } catch (error) {
    return FAULTS[(error as Error).name] ?? 'failed';
  }
}

/** The microphone is turned off afterwards, even if permission comes only after `stop`. */
async function withMicrophone(
  stop: Promise<void>,
  work: (stream: MediaStream) => Promise<Blob>,
): Promise<Blob | null> {
  const opening = navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1 } });
  try {
    const stream = await Promise.race([opening, stop]);
    return stream ? await work(stream) : null;
  } finally {
    opening
      .then((stream) => stream.getTracks().forEach((track) => track.stop()))
      .catch(() => undefined);
  }
}

function capture(stream: MediaStream, stop: Promise<void>, onBegin: () => void): Promise<Blob> {
  return new Promise((resolve, reject) => {
    const recorder = new MediaRecorder(stream);
    const end = (): void => void (recorder.state === 'inactive' || recorder.stop());
    recorder.ondataavailable = ({ data }) => resolve(data);
    recorder.onerror = reject;
    recorder.start();
    onBegin();
    setTimeout(end, VOICE_SECONDS * 1000);
    void stop.then(end);
  });
}
