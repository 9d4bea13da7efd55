import * as v from 'valibot';
import type { Turn } from '@/engine/rounds/turn';
import type { DailyTurn } from '@/engine/words/daily';
import { MAX_TEAMS, type TeamGame } from '@/engine/words/teams';
import { count, validItemsOf } from '@/protocol/schemas';
import { turnEntries } from '@/shared/hangman/turn-schema';
import { wordChoiceSchema, type WordChoice } from '@/shared/settings/settings-save';
import {
  optionalId,
  type GameSave,
  type SaveFormat,
  unchanged,
} from '@/shared/storage/save-format';

/** Each game beside the run has a key of its own, so that playing it leaves the run untouched. */

export const dailyFormat: SaveFormat<{ turns: DailyTurn[] }> = {
  key: 'daily',
  migrations: [],
  schema: v.object({
    turns: validItemsOf(v.object({ ...turnEntries, day: v.pipe(v.number(), v.safeInteger()) })),
  }),
};

export const challengesFormat: SaveFormat<{ turns: (Turn & { id: string })[] }> = {
  key: 'challenges',
  migrations: [unchanged],
  schema: v.object({ turns: validItemsOf(v.object({ ...turnEntries, id: v.string() })) }),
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

export const teamsFormat: SaveFormat<TeamsSave> = {
  key: 'teams',
  migrations: [unchanged, unchanged],
  schema: v.object({
    game: v.fallback(v.nullable(teamGame), null),
    names: validItemsOf(v.string()),
    words: v.fallback(v.nullable(wordChoiceSchema), null),
    playingIn: optionalId,
  }),
};
