import * as v from 'valibot';
import { union } from '@/engine/collections';
import { furtherOn, gameToKeep, progressOfTurn, type GameStanding } from '@/engine/progress';
import { hangman } from '@/engine/rounds/hangman';
import { turnSchema, type Turn } from '@/engine/rounds/turn';
import type { DailyTurn } from '@/engine/words/daily';
import { teamGameSchema, type TeamGame } from '@/engine/words/teams';
import { validItemsOf } from '@/protocol/schemas';
import { wordChoiceSchema } from '@/shared/settings/settings-save';
import { optionalId, unchanged, type MergedFormat } from '@/shared/storage/save-format';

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
    turns: validItemsOf(
      v.object({ ...turnSchema.entries, day: v.pipe(v.number(), v.safeInteger()) }),
    ),
  }),
  merge: (mine, theirs) => ({
    turns: union(mine.turns, theirs.turns, ({ day }) => day, laterTurn),
  }),
};

export const challengesFormat: MergedFormat<{ turns: (Turn & { id: string })[] }> = {
  key: 'challenges',
  migrations: [unchanged],
  schema: v.object({ turns: validItemsOf(v.object({ ...turnSchema.entries, id: v.string() })) }),
  merge: (mine, theirs) => ({ turns: union(mine.turns, theirs.turns, ({ id }) => id, laterTurn) }),
};

const teamsSave = v.object({
  game: v.fallback(v.nullable(teamGameSchema), null),
  /** The teams of the last game, offered again. */
  names: validItemsOf(v.string()),
  /** Apart from the run's, so that neither changes the other. Null until there has been a game. */
  words: v.fallback(v.nullable(wordChoiceSchema), null),
  /** Teams play in front of a class, which sees the gallows only if it is chosen in their menu. */
  hasGallows: v.fallback(v.optional(v.boolean()), undefined),
  playingIn: optionalId,
});

const standingOf = ({ id, finished, number, turn }: TeamGame): GameStanding => ({
  id,
  isOver: finished,
  progress: [number, ...progressOfTurn(turn)],
});

export const teamsFormat: MergedFormat<v.InferOutput<typeof teamsSave>> = {
  key: 'teams',
  migrations: [unchanged, unchanged],
  schema: teamsSave,
  merge: (mine, theirs) => ({
    ...mine,
    game: gameToKeep(mine.game, theirs.game, standingOf),
    names: mine.names.length > 0 ? mine.names : theirs.names,
    words: mine.words ?? theirs.words,
  }),
};
