import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { rudeWords, SWEARING_GROUPS, type ScreenedLanguage } from '@/engine/rude-words';

export const profanity = new RegExpMatcher({
  ...englishDataset.build(),
  ...englishRecommendedTransformers,
});

/** Matches whole words that a sentence for children should not have, and their plurals. */
export function unfitWordsIn(language: ScreenedLanguage): RegExp {
  const words = rudeWords([...SWEARING_GROUPS, 'crude', 'subjects'], [language]);
  const anyWord = words.join('|').replaceAll('*', '\\p{L}*');
  return new RegExp(`(?:^|\\P{L})(${anyWord})s?(?!\\p{L})`, 'iu');
}

const UNFIT_IN_ENGLISH = unfitWordsIn('en');

/** As good as a filter can be, and it errs towards refusing. Never use it on real people's names. */
export function isFitForChildren(text: string): boolean {
  return !UNFIT_IN_ENGLISH.test(text) && !profanity.hasMatch(text);
}
