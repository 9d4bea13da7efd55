import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { create } from 'zustand';
import type { LanguageTag } from '@/engine/languages';
import { withoutIsolates } from '@/shared/i18n/direction';
import { useSettings } from '@/shared/settings/settings';
import { rankVoices } from './voices';

const synthesis = (): SpeechSynthesis | undefined => window.speechSynthesis;

const RATE = { usual: 0.85, slow: 0.5 };
/** These come from stopping a voice, or from speaking before any press. Any other error is a voice that does not work. */
const HARMLESS = ['canceled', 'interrupted', 'not-allowed'];

/** The languages that were not heard since the page was loaded. Android lists voices that it has not installed. */
const useUnheard = create<LanguageTag[]>(() => []);

export function setHeard(language: LanguageTag, isHeard: boolean): void {
  useUnheard.setState(
    (all) => (isHeard ? all.filter((one) => one !== language) : [...all, language]),
    true,
  );
}

export const useIsUnheard = (language: LanguageTag): boolean =>
  useUnheard((all) => all.includes(language));

function voiceFor(language: LanguageTag): SpeechSynthesisVoice | undefined {
  const voices = useUnheard.getState().includes(language) ? [] : (synthesis()?.getVoices() ?? []);
  return voices.length > 0 ? rankVoices(voices, language, navigator.languages)[0] : undefined;
}

/** Browsers list their voices some time after they are first asked. */
function watchVoices(onChange: () => void): () => void {
  synthesis()?.addEventListener?.('voiceschanged', onChange);
  const stop = useUnheard.subscribe(onChange);
  return () => {
    synthesis()?.removeEventListener?.('voiceschanged', onChange);
    stop();
  };
}

export function useHasVoice(language: LanguageTag): boolean {
  return useSyncExternalStore(watchVoices, () => voiceFor(language) !== undefined);
}

export type Utterance = [
  text: string | null | undefined,
  language: LanguageTag,
  pace?: keyof typeof RATE,
];

let hasSpokenInPress = false;

/** iOS lets a page speak by itself only once it has spoken during a press, so the next press says nothing aloud. */
export function useSpeechAfterPress(language: LanguageTag): void {
  const hasVoice = useHasVoice(language);
  useEffect(() => {
    if (!hasVoice || hasSpokenInPress) return;
    function sayNothing(): void {
      hasSpokenInPress = true;
      speechSynthesis.speak(new SpeechSynthesisUtterance(''));
    }
    addEventListener('click', sayNothing, { capture: true, once: true });
    return () => removeEventListener('click', sayNothing, { capture: true });
  }, [hasVoice]);
}

/** Stops what is being said, and says each line that has a voice. */
export function speak(...lines: Utterance[]): void {
  synthesis()?.cancel();
  for (const [text, language, pace = 'usual'] of lines) {
    const voice = voiceFor(language);
    if (!text || !voice) continue;
    const utterance = Object.assign(new SpeechSynthesisUtterance(withoutIsolates(text)), {
      voice,
      lang: voice.lang,
      rate: RATE[pace],
    });
    utterance.onerror = ({ error }) => HARMLESS.includes(error) || setHeard(language, false);
    speechSynthesis.speak(utterance);
  }
}

/** Says the lines when they appear or change, while sound is on. */
export function useSpeech(lines: Utterance[]): void {
  const sound = useSettings((settings) => settings.sound);
  const voiced = useSyncExternalStore(watchVoices, () =>
    JSON.stringify(lines.filter(([text, language]) => sound && text && voiceFor(language))),
  );
  const say = useEffectEvent(() => speak(...lines));
  useEffect(() => {
    if (voiced === '[]') return;
    say();
    return () => speak();
  }, [voiced]);
}
