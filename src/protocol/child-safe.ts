import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const profanity = new RegExpMatcher({
  ...englishDataset.build(),
  ...englishRecommendedTransformers,
});

/** Subjects that are not swearing, which a profanity filter therefore lets through. */
const ADULT_SUBJECTS = [
  'sex\\w* erotic\\w* porn\\w* nud(e|ity) naked strip(per|tease)s? brothels? prostitut\\w+',
  'genital\\w* breasts? condoms? intercourse seduc\\w+ lust\\w* virgin\\w* abortions? molest\\w*',
  'corpses? cadavers? murder\\w* kill\\w* suicid\\w+ homicid\\w+ tortur\\w+ massacre\\w*',
  'slaughter\\w* behead\\w* genocide lynch\\w* nooses? gallows terroris\\w+ slave\\w* nazi\\w*',
  'guns? rifles? pistols? firearms? bombs? stab(s|bed|bing)?',
  'cocaine heroin marijuana cannabis opium narcotics? drugs? drunk\\w* alcohol\\w* liquor beer',
  'wine whiske?y vodka cigar\\w* tobacco gambl\\w+',
  // The labels by which dictionaries mark a word as an insult.
  'offensive derogatory disparaging vulgar obscen\\w+ slurs? slang pejorative',
].flatMap((line) => line.split(' '));

const adultSubject = new RegExp(`\\b(${ADULT_SUBJECTS.join('|')})\\b`, 'i');

/** As good as a filter can be, and it errs towards refusing. Never use it on real people's names. */
export function isFitForChildren(text: string): boolean {
  return !adultSubject.test(text) && !profanity.hasMatch(text);
}
