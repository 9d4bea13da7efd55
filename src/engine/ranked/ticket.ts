import type { WordLanguage } from '../languages';
import { shuffle, type Seed } from '../random';
import { boardId } from '../ranking';
import type { WordEntry } from '../rounds/hints';
import type { Category, Level } from '../settings';
import type { AnyLevelId } from '../wake-up/level-ids';

/** A ranked run ends after this many words, which bounds the work of replaying it. */
export const MAX_RANKED_WORDS = 300;

export interface WordsChoice {
  game: 'words';
  language: WordLanguage;
  category: Category;
  level: Level;
  /** Missing only from a ticket that the first release issued. */
  listLength?: number;
}

export interface WakeUpChoice {
  game: 'wake-up';
  levelId: AnyLevelId;
}

export type RankedChoice = WordsChoice | WakeUpChoice;
/** The server's permission to play one game for the shared board. */
export type Ticket = RankedChoice & { id: string; seed: Seed };

/** Times are those of the engine's actions: play time since the word began, or since Start. */
export interface WordLog {
  guesses: [letter: string, atMs: number][];
  endedAtMs: number;
}
/** In the second term, `seat` names the tool too: see `asTap`. */
export type Tap = [seat: number, atMs: number];

export function boardOf(choice: RankedChoice): string {
  return choice.game === 'words' ? boardId.words(choice.level) : boardId.wakeUp(choice.levelId);
}

/** The word at `index`, from 0, of a ranked run. A list that is used up comes round again. */
export function rankedEntry(
  entries: readonly WordEntry[],
  seed: Seed,
  index: number,
): WordEntry | undefined {
  return shuffle(entries, seed)[0][index % entries.length];
}
