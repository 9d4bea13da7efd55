import type { Day } from '../day';
import type { Outcome } from '../game';
import { hangman } from '../rounds/hangman';
import { wordTurn, type SingleWord, type Turn } from '../rounds/turn';

export interface DailyTurn extends Turn {
  day: Day;
}

export const dailyWord: SingleWord<{ day: Day }> = wordTurn;

/** The lists of daily words never change their order or length, so neither does a day's word. */
export function entryOfDay<T>(entries: readonly T[], day: Day): T | undefined {
  return entries.at(day % entries.length);
}

/** Days won in a row. Today does not break it until it has been lost. */
export function streakOn(today: Day, turns: readonly DailyTurn[]): number {
  const rounds = new Map(turns.map(({ day, round }) => [day, round]));
  function outcomeOn(day: Day): Outcome | null {
    const round = rounds.get(day);
    return round ? hangman.view(round).outcome : null;
  }
  const last = outcomeOn(today) ? today : today - 1;
  let streak = 0;
  while (outcomeOn(last - streak) === 'won') streak++;
  return streak;
}

/** Yesterday, if midnight came in the middle of its word and today's has not been begun. */
export function dayToOpen(today: Day, turns: readonly DailyTurn[]): Day {
  const yesterday = turns.find(({ day }) => day === today - 1);
  const isWaiting = yesterday && !wordTurn.view(yesterday).outcome;
  return isWaiting && !turns.some(({ day }) => day === today) ? today - 1 : today;
}
