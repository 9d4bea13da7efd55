import type { LanguageTag } from '../languages';
import { firstLetterOf } from '../letters';
import { hangman, type RoundView } from '../rounds/hangman';
import { pairs, type Clue, type PairsView } from '../rounds/pairs';
import { pickOfFour, type PickView } from '../rounds/pick';
import { frameOf } from '../rounds/scramble';
import type { Typed } from '../rounds/typed';
import { hasClue, type Card } from '../study/cards';
import {
  attemptsIn,
  isOver,
  spelling,
  withGaps,
  type Question,
  type QuestionKind,
} from './questions';

interface Shown {
  clue: Clue;
  language: LanguageTag;
  hintLanguage: LanguageTag;
  /** Null while the word is a secret. */
  card: Card | null;
  /** Only Next is left. */
  over: boolean;
}

export type QuestionView = Shown &
  /** The word is no secret from the board, which must say it or show it. */
  (
    | ({ kind: 'spell'; card: Card } & Typed)
    | ({ kind: 'unscramble'; tiles: string[]; frame: string[] } & Typed)
    | ({ kind: 'pick'; gapped: string | null } & PickView)
    | { kind: 'hangman'; round: RoundView; firstLetter: string }
    | { kind: 'match'; round: PairsView }
  );

export type ViewOf<Kind extends QuestionKind> = Extract<QuestionView, { kind: Kind }>;

export function viewQuestion(question: Question): QuestionView {
  const { card } = question;
  const { word, hint, picture, language, hintLanguage = language } = card;
  const known = attemptsIn(question).length > 0 ? card : null;
  const shown = {
    clue: { hint, picture },
    language,
    hintLanguage,
    card: known,
    over: isOver(question),
  };
  switch (question.kind) {
    case 'spell':
      return { ...shown, ...spelling.view(question), kind: 'spell', card };
    case 'unscramble':
      return {
        ...shown,
        ...spelling.view(question),
        kind: 'unscramble',
        tiles: question.tiles,
        frame: frameOf(word),
      };
    case 'pick':
      return {
        ...shown,
        ...pickOfFour.view(question),
        kind: 'pick',
        gapped: hasClue(card) ? null : withGaps(word),
      };
    case 'hangman':
      return {
        ...shown,
        kind: 'hangman',
        round: hangman.view(question.round),
        firstLetter: firstLetterOf(word, language),
      };
    case 'match':
      return {
        ...shown,
        kind: 'match',
        round: pairs.view(question.round),
        card: null,
        clue: { hint: null },
      };
  }
}
