import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { create } from 'zustand';
import type { Photo } from '@/records/classes/class-record';
import { storedPhoto } from '@/records/classes/photos';
import { decodeVoice, VOICE_RATE } from '@/records/classes/voice-samples';
import { useSettings } from '@/shared/settings/settings';
import { audioContext, startAudio } from '@/shared/sound/audio';

/** One voice speaks at a time. */
const useSpeaking = create<{ id: string; source: AudioBufferSourceNode } | null>(() => null);

export function stopVoice(): void {
  useSpeaking.getState()?.source.stop();
}

function playVoice({ id, bytes }: Photo): void {
  stopVoice();
  void startAudio();
  const context = audioContext();
  if (!context) return;
  const buffer = context.createBuffer(1, bytes.byteLength, VOICE_RATE);
  buffer.getChannelData(0).set(decodeVoice(bytes));
  const source = new AudioBufferSourceNode(context, { buffer });
  // Playing at the device's higher rate adds a fizz above the voice.
  const filter = new BiquadFilterNode(context, { frequency: VOICE_RATE / 2 });
  source.connect(filter).connect(context.destination);
  source.onended = () => useSpeaking.setState((now) => (now?.source === source ? null : now), true);
  source.start();
  useSpeaking.setState({ id, source }, true);
}

export interface VoiceOptions {
  /** The recording itself, while it is not stored yet. */
  unsaved?: Photo;
  /** Plays it once it has loaded, if sound is on. */
  autoPlay?: boolean;
}

interface VoicePlayer {
  play: () => void;
  isPlaying: boolean;
  /** A class can arrive from her copy before its recordings do. */
  isMissing: boolean;
}

export function useVoice(id: string, { unsaved, autoPlay }: VoiceOptions): VoicePlayer {
  const { data: recording, refetch } = useQuery({
    queryKey: ['voice', id],
    queryFn: async () => unsaved ?? (await storedPhoto(id)) ?? null,
    gcTime: 0,
  });
  useEffect(() => {
    // Until the first press a browser would hold the sound back, and play it at some later one.
    const mayPlay = useSettings.getState().sound && audioContext()?.state === 'running';
    if (recording && autoPlay && mayPlay) playVoice(recording);
    return () => void (useSpeaking.getState()?.id === id && stopVoice());
  }, [id, recording, autoPlay]);

  /** A press may come before the recording has been read. */
  async function play(): Promise<void> {
    const read = recording ?? (await refetch({ cancelRefetch: false })).data;
    if (read) playVoice(read);
  }

  return {
    play: () => void play(),
    isPlaying: useSpeaking((now) => now?.id === id),
    isMissing: recording === null,
  };
}
