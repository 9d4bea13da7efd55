import { afterFrame } from '@/shared/browser/clock';
import type * as Sounds from './sounds';

let context: AudioContext | null = null;
let sounds: typeof Sounds | null = null;
const rendered = new Map<Sounds.Tune, Promise<AudioBuffer>>();

/** Call from a gesture: browsers start sound only there. Until then, everything here is silent. */
export async function startAudio(): Promise<boolean> {
  try {
    context ??= new AudioContext();
    if (context.state !== 'running') context.resume().catch(() => undefined);
    sounds ??= await import('./sounds');
    return true;
  } catch {
    // The games are complete without sound, and the next gesture tries again.
    return false;
  }
}

export const audioContext = (): AudioContext | null => context;

export function playEffect(effect: Sounds.Effect, height: number): void {
  afterFrame(() => context && sounds?.playNotes(context, sounds.EFFECTS[effect](height)));
}

/** Loops a tune until the returned function is called. */
export function loopTune(tune: Sounds.Tune): () => void {
  if (!context || !sounds) return () => undefined;
  const source = context.createBufferSource();
  source.loop = true;
  source.connect(context.destination);
  if (!rendered.has(tune)) {
    const { notes, seconds } = sounds.TUNES[tune]();
    rendered.set(tune, sounds.renderNotes(notes, seconds));
  }
  const started = rendered.get(tune)?.then((buffer) => {
    // A source that is started with no buffer ends at once, and cannot be started again.
    source.buffer = buffer;
    source.start();
  });
  started?.catch(() => rendered.delete(tune));
  return () => void started?.then(() => source.stop()).catch(() => undefined);
}
