/** One note. Times are in seconds, and pitch is in semitones from middle C. */
export interface Note {
  pitch: number;
  at: number;
  length: number;
  wave: OscillatorType;
  volume: number;
  /** Semitones to slide by while it sounds. */
  bend?: number;
}

const MIDDLE_C = 261.63;
const ATTACK = 0.006;

const hertz = (pitch: number): number => MIDDLE_C * 2 ** (pitch / 12);

/** Each note gets nodes of its own, so a sound can overlap itself. */
export function playNotes(context: BaseAudioContext, notes: readonly Note[]): void {
  for (const { pitch, at, length, wave, volume, bend = 0 } of notes) {
    const start = context.currentTime + at;
    const oscillator = context.createOscillator();
    oscillator.type = wave;
    oscillator.frequency.setValueAtTime(hertz(pitch), start);
    oscillator.frequency.exponentialRampToValueAtTime(hertz(pitch + bend), start + length);
    const envelope = context.createGain();
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(volume / 50, start + length);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}

/** Renders a tune once, so that it can loop with no script running. */
export function renderNotes(notes: readonly Note[], seconds: number): Promise<AudioBuffer> {
  const sampleRate = 22_050;
  const context = new OfflineAudioContext(1, Math.round(seconds * sampleRate), sampleRate);
  playNotes(context, notes);
  return context.startRendering();
}
