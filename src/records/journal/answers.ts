import type { Recall } from '@/engine/practice';
import type { QuestionKind } from '@/engine/questions/kinds';
import { roundOf, type WordAttempt } from '@/engine/questions/questions';
import { hangman } from '@/engine/rounds/hangman';
import { hintedWordOf, wordTurn, type Turn } from '@/engine/rounds/turn';
import { isRemembered, SMALLEST_PACK } from '@/engine/stars';
import { entryKey, type Card } from '@/engine/study/cards';
import { recallIn, reverseKey, wasMissedIn, type WordReview } from '@/engine/study/pack-study';
import { attemptsOf, type Study } from '@/engine/study/study';
import { isSameWord, withMissed, withTally, type MissedWord } from '@/engine/words/journal';
import type { Pack } from '@/records/packs/pack-record';
import { findPack } from '@/records/packs/packs';
import { recordRecall } from '@/records/packs/progress';
import { earnStars } from '@/records/stars/earn';
import { lightToday, wallStore, withPack } from '@/records/wall/wall';
import { startOfToday } from '@/shared/browser/clock';
import { checksumOf } from '@/shared/files/checksum';
import type { Move } from '@/shared/play/game-store';
import { NOTEBOOK } from '@/shared/settings/settings-save';
import { reportProblem } from '@/shared/storage/trouble';
import { journalStore } from './journal-store';

/** What follows from an answer in any game: her notebook, statistics, schedule, stars and wall. */

/** Lights a pack's sign as far as her reviews go. Gives the pack, if she knows all of it. */
export async function lightSign(packId: string, reviews: WordReview[]): Promise<Pack | null> {
  const pack = await findPack(packId);
  if (!pack) return null;
  const { lit, isLearnt } = lightToday(pack, reviews);
  if (lit > 0) wallStore.update(({ signs }) => ({ signs: withPack(signs, pack, lit) }));
  return isLearnt ? pack : null;
}

function earnForPack({ id, entries }: Pack): void {
  const words = new TextEncoder().encode(entries.map(entryKey).sort().join());
  if (entries.length >= SMALLEST_PACK) earnStars('pack', String(checksumOf(words)), id);
}

/** A word that is asked from the notebook also moves the schedule of the pack that it came from. */
async function schedule(
  word: MissedWord,
  key: string,
  isNotebook: boolean,
  recall: Recall,
  now: number,
): Promise<void> {
  try {
    for (const packId of [word.packId ?? [], isNotebook ? NOTEBOOK : []].flat()) {
      const { before, reviews } = await recordRecall(packId, key, recall, now);
      const learnt = await lightSign(packId, reviews);
      // Stars are for remembering, so typing a short pack twice in a row earns none.
      if (!isRemembered(before, recall, startOfToday())) continue;
      earnStars('word', `${word.language} ${entryKey(word)}`);
      if (learnt) earnForPack(learnt);
    }
  } catch {
    reportProblem('not-saving');
  }
}

export function scheduleTurn(turn: Turn, now: number): Promise<void> {
  const { dealt } = turn;
  const recall = wordTurn.view(turn).outcome === 'won' ? 'helped' : 'missed';
  return schedule(dealt, dealt.word, dealt.category === 'notebook', recall, now);
}

/** `earlier` are the attempts before it in the same game. Words that are of no pack have no id. */
export function noteAnswer(
  packId: string | undefined,
  card: Card,
  attempt: WordAttempt,
  earlier: readonly WordAttempt[],
  now: number,
): Promise<void> {
  const { kind, right } = attempt;
  const { nth, wrong, also, picture, image, anyAccents } = card;
  const isNotebook = packId === NOTEBOOK;
  const word: MissedWord = {
    ...hintedWordOf(card),
    ...{ nth, wrong, also, picture, image, anyAccents },
    packId: isNotebook
      ? journalStore.latest().notebook.find((one) => isSameWord(one, card))?.packId
      : packId,
  };
  const recall = recallIn(attempt, earlier, card);
  const isKnown = recall === 'unaided' || (kind === 'hangman' && !wasMissedIn(earlier, attempt));
  journalStore.update((journal) => {
    const counted = earlier.some((one) => one.word === attempt.word)
      ? journal
      : withTally(journal, isNotebook ? 'notebook' : 'pack', right);
    return !right || isKnown ? withMissed(counted, word, !right) : counted;
  });
  return schedule(
    word,
    kind === 'reverse' ? reverseKey(attempt.word) : attempt.word,
    isNotebook,
    recall,
    now,
  );
}

export function noteStudyMove(packId: string, { before, after, now }: Move<Study, unknown>): void {
  const attempts = attemptsOf(after);
  const attempt = attempts[attemptsOf(before).length];
  const card = after.cards.find((one) => entryKey(one) === attempt?.word);
  if (!attempt || !card) return;
  void noteAnswer(packId, card, attempt, attempts.slice(0, -1), now);
  const round = after.question && roundOf(after.question);
  const streak = round ? hangman.view(round).bestStreak : 0;
  journalStore.update((journal) =>
    streak > journal.bestStreak ? { ...journal, bestStreak: streak } : journal,
  );
}

/** A room's word counts for the pack on her wall that has it, such as this week's homework. */
export async function noteRoomAnswer(
  card: Card,
  kind: QuestionKind,
  right: boolean,
): Promise<void> {
  const packs = await Promise.all(wallStore.latest().signs.map(({ packId }) => findPack(packId)));
  const pack = packs.find(
    (one) =>
      one?.language === card.language &&
      one.entries.some(
        (entry) => entryKey(entry) === card.word && (entry.hint || null) === card.hint,
      ),
  );
  await noteAnswer(pack?.id, card, { word: card.word, kind, right, wrong: [] }, [], Date.now());
}
