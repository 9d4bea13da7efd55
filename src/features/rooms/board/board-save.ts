import * as v from 'valibot';
import { BOARD_STEPS } from '@/engine/room/board/board-log';
import { whoRules } from '@/engine/room/who/who-rules';
import { wordRules } from '@/engine/room/words/word-rules';
import { texts } from '@/engine/schemas';
import { roomOptionsSchema } from '@/protocol/room-setup';
import { count } from '@/protocol/schemas';
import { optionalId, type GameSave, type SaveFormat } from '@/shared/storage/save-format';
import { dealtEntries } from '../hosting/hosting-save';

const answers = v.record(v.string(), count);

const log = v.pipe(
  v.object({
    rules: roomOptionsSchema,
    rounds: v.pipe(
      v.array(v.union([wordRules.setupSchema, whoRules.setupSchema])),
      v.check((rounds) => new Set(rounds.map(({ game }) => game)).size === 1),
    ),
    players: v.pipe(v.array(count), v.minLength(1)),
    marked: v.array(answers),
    step: v.picklist(BOARD_STEPS),
  }),
  v.check(({ rounds, marked, step }) =>
    step === 'revealed'
      ? marked.length - 1 in rounds
      : marked.length < rounds.length + Number(step === 'ended'),
  ),
);

const game = v.object({
  /** Also its report's. */
  id: v.string(),
  seed: count,
  ...dealtEntries,
  /** Their names, in the order of their numbers. There are none in a game with cards. */
  teams: texts,
  /** Whose each card is, if the game has a class. No pupil's name is kept here. */
  holders: v.array(v.object({ card: count, personId: v.string() })),
  log,
  held: answers,
  away: v.array(count),
});

export type BoardGame = v.InferOutput<typeof game>;

interface BoardSave extends GameSave {
  /** It stays once it has ended, as the next starts from its choices. */
  game: BoardGame | null;
}

export const boardFormat: SaveFormat<BoardSave> = {
  key: 'board',
  migrations: [],
  schema: v.object({ game: v.fallback(v.nullable(game), null), playingIn: optionalId }),
};
