import * as v from 'valibot';
import { union } from '@/engine/collections';
import { furtherOn, gameToKeep, progressOfTurn, type GameStanding } from '@/engine/progress';
import { hangman } from '@/engine/rounds/hangman';
import type { Turn } from '@/engine/rounds/turn';
import type { DailyTurn } from '@/engine/words/daily';
import { MAX_TEAMS, type TeamGame } from '@/engine/words/teams';
import { count, validItemsOf } from '@/protocol/schemas';
import { turnEntries } from '@/shared/hangman/turn-schema';
import { wordChoiceSchema, type WordChoice } from '@/shared/settings/settings-save';
import {
  optionalId,
  type GameSave,
  type MergedFormat,
  unchanged,
} from '@/shared/storage/save-format';

/** Each game beside the run has a key of its own, so that playing it leaves the run untouched. */

const laterTurn = <T extends Turn>(mine: T, theirs: T): T =>
  furtherOn(mine, theirs, (turn) => [
    Boolean(hangman.view(turn.round).outcome),
    ...progressOfTurn(turn),
  ]);

export const dailyFormat: MergedFormat<{ turns: DailyTurn[] }> = {
  key: 'daily',
  migrations: [],
  schema: v.object({
    turns: validItemsOf(v.object({ ...turnEntries, day: v.pipe(v.number(), v.safeInteger()) })),
  }),
  merge: (mine, theirs) => ({
    turns: union(mine.turns, theirs.turns, ({ day }) => day, laterTurn),
  }),
};

export const challengesFormat: MergedFormat<{ turns: (Turn & { id: string })[] }> = {
  key: 'challenges',
  migrations: [unchanged],
  schema: v.object({ turns: validItemsOf(v.object({ ...turnEntries, id: v.string() })) }),
  merge: (mine, theirs) => ({ turns: union(mine.turns, theirs.turns, ({ id }) => id, laterTurn) }),
};

interface TeamsSave extends GameSave {
  game: TeamGame | null;
  /** The teams of the last game, offered again. */
  names: string[];
  /** Apart from the run's, so that neither changes the other. Null until there has been a game. */
  words: WordChoice | null;
}

const teamGame = v.pipe(
  v.object({
    id: v.string(),
    names: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(MAX_TEAMS)),
    wordCount: count,
    banked: v.array(count),
    number: v.pipe(count, v.minValue(1)),
    turn: v.object(turnEntries),
    finished: v.boolean(),
  }),
  v.check(({ names, banked }) => names.length === banked.length),
);

const standingOf = ({ id, finished, number, turn }: TeamGame): GameStanding => ({
  id,
  isOver: finished,
  progress: [number, ...progressOfTurn(turn)],
});

export const teamsFormat: MergedFormat<TeamsSave> = {
  key: 'teams',
  migrations: [unchanged, unchanged],
  schema: v.object({
    game: v.fallback(v.nullable(teamGame), null),
    names: validItemsOf(v.string()),
    words: v.fallback(v.nullable(wordChoiceSchema), null),
    playingIn: optionalId,
  }),
  merge: (mine, theirs) => ({
    ...mine,
    game:
      mine.game && theirs.game
        ? gameToKeep(mine.game, theirs.game, standingOf)
        : (mine.game ?? theirs.game),
    names: mine.names.length > 0 ? mine.names : theirs.names,
    words: mine.words ?? theirs.words,
  }),
};
