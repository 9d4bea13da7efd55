/** Filled in by the build, from the lists of every language but English. */
declare const OTHER_SPARE_WORDS: Partial<Record<string, string>>;

export const otherSpareWords = OTHER_SPARE_WORDS;
