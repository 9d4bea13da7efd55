import type { LanguageTag } from '@/engine/languages';

/** Apple's joke voices, which sing or gargle. Their names are translated, but not their addresses. */
const NOVELTY =
  /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/i;
const ROBOTIC =
  /eloquence|espeak|\b(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/i;
const GOOD = /premium|enhanced|natural|neural/i;

/** Android writes `en_GB`, and sometimes `en_GB_#Latn`. */
const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.replaceAll('_', '-').toLowerCase();
const isWithin = (tag: string, wider: string): boolean =>
  `${tag}-`.startsWith(`${wider.toLowerCase()}-`);

/**
 * The voices for a language, the best first. Only those on the device: one on the network would be
 * a request to a third party. `spoken` are the user's own languages, which tell her accent.
 */
export function rankVoices(
  voices: readonly SpeechSynthesisVoice[],
  language: LanguageTag,
  spoken: readonly string[],
): SpeechSynthesisVoice[] {
  const { language: base, region = '' } = new Intl.Locale(language).maximize();
  const own = [language, ...spoken].find(
    (tag) => tag.includes('-') && isWithin(tag.toLowerCase(), base),
  );
  const about = ({ name, voiceURI }: SpeechSynthesisVoice): string => `${name} ${voiceURI}`;
  const scoreOf = (voice: SpeechSynthesisVoice): number =>
    -8 * Number(ROBOTIC.test(about(voice))) +
    4 * Number(isWithin(tagOf(voice), own ?? `${base}-${region}`)) +
    2 * Number(GOOD.test(about(voice))) +
    (voice.default ? 1 : 0);
  return voices
    .filter(
      (voice) => voice.localService && isWithin(tagOf(voice), base) && !NOVELTY.test(about(voice)),
    )
    .sort((a, b) => scoreOf(b) - scoreOf(a));
}
