import { msg } from '@lingui/core/macro';

export const LEFT_OUT_REASONS = {
  title: msg`it looks like a heading or an instruction`,
  setting: msg`it looks like a setting of the file`,
  header: msg`it looks like the names of columns`,
  heading: msg`it looks like a heading or an instruction`,
  total: msg`it looks like a total`,
  joined: msg`it was joined to the question above`,
  'no-choice': msg`its right answer is none of its choices`,
  'no-word': msg`it has no answer with a letter or a digit`,
  'too-long': msg`an answer is longer than 200 characters`,
  'hint-too-long': msg`its question, note or sentence is longer than 300 characters`,
  repeated: msg`it is already in the list`,
};

export const DOUBTS = {
  'no-hint': msg`Unlike the others, it has no question.`,
  'gives-away': msg`The question has the answer in it, so some games will not show it.`,
  'many-wrong': msg`Only the first three wrong answers are kept.`,
  'not-emoji': msg`Only one emoji can be typed as a picture.`,
  'unused-cell': msg`Unlike the others, it has text in an unused column.`,
};

export const LAYOUT_DOUBTS = {
  pairs: {
    notice: msg`Not sure about this list. Each line was read as a word and its hint.`,
    otherwise: msg`They are all words`,
  },
  grid: {
    notice: msg`Not sure about this list. Every column was read as words.`,
    otherwise: msg`The second column is hints`,
  },
};

export const ROLE_NAMES = {
  word: msg`Answer`,
  hint: msg`Question`,
  otherHint: msg`Other question`,
  also: msg`Other answers`,
  wrong: msg`Wrong answers`,
  note: msg`Note`,
  sentence: msg`Sentence`,
  picture: msg`Picture`,
  skip: msg`Unused`,
};
