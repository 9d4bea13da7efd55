import { useEffect } from 'react';
import { create } from 'zustand';
import { useSettings } from '@/shared/settings/settings';
import { loopTune, playEffect, startAudio } from './audio';
import type { Effect, Tune } from './sounds';

const useAwake = create<boolean>(() => false);

/** Call on every gesture. */
export async function startSound(): Promise<void> {
  if (useSettings.getState().sound) useAwake.setState(await startAudio(), true);
}

export function playSound(effect: Effect, height = 0): void {
  const { sound, effects } = useSettings.getState();
  if (sound && effects) playEffect(effect, height);
}

/** Plays a tune for as long as the caller asks for it and the switches allow. */
export function useMusic(tune: Tune | null): void {
  const allowed = useSettings(({ sound, music }) => sound && music);
  const awake = useAwake();
  useEffect(() => (tune && allowed && awake ? loopTune(tune) : undefined), [tune, allowed, awake]);
}
