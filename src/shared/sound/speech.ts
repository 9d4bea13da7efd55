import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import type { LanguageTag } from '@/engine/languages';
import { useSettings } from '@/shared/settings/settings';

const synthesis = (): SpeechSynthesis | undefined => window.speechSynthesis;

/** Only a voice on the device: one on the network would be a request to a third party. */
function voiceFor(language: LanguageTag): SpeechSynthesisVoice | undefined {
  return synthesis()
    ?.getVoices()
    .find(
      ({ lang, localService }) =>
        localService && `${lang.replace('_', '-')}-`.startsWith(`${language}-`),
    );
}

/** Browsers list their voices some time after they are first asked. */
function watchVoices(onChange: () => void): () => void {
  synthesis()?.addEventListener?.('voiceschanged', onChange);
  return () => synthesis()?.removeEventListener?.('voiceschanged', onChange);
}

export function useHasVoice(language: LanguageTag): boolean {
  return useSyncExternalStore(watchVoices, () => voiceFor(language) !== undefined);
}

export type Utterance = [text: string | null | undefined, language: LanguageTag];

/** Stops what is being said, and says each line that has a voice. */
export function speak(...lines: Utterance[]): void {
  synthesis()?.cancel();
  for (const [text, language] of lines) {
    const voice = voiceFor(language);
    if (text && voice)
      speechSynthesis.speak(
        Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.85 }),
      );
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
