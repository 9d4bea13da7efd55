import type { LanguageTag } from '../../engine/languages';

const synthesis = (): SpeechSynthesis | undefined => window.speechSynthesis;

/** Only a voice on the device: one on the network would be a request to a third party. */
export function voiceFor(language: LanguageTag): SpeechSynthesisVoice | undefined {
  return synthesis()
    ?.getVoices()
    .find(
      ({ lang, localService }) =>
        localService && `${lang.replace('_', '-')}-`.startsWith(`${language}-`),
    );
}

/** Browsers list their voices some time after they are first asked. */
export function watchVoices(onChange: () => void): () => void {
  synthesis()?.addEventListener?.('voiceschanged', onChange);
  return () => synthesis()?.removeEventListener?.('voiceschanged', onChange);
}

export function speak(text: string, language: LanguageTag): void {
  const voice = voiceFor(language);
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.85 }),
  );
}
