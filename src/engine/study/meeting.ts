import { entryKey, type Card } from './cards';

/** New words are shown, a few at a time, before they are first asked. Both lists hold `entryKey`s. */
export interface Meetings {
  /** The new words that have yet to be shown. */
  unmet: string[];
  /** The few that are being shown, or were last. */
  meeting: string[];
}

export interface MeetingView {
  card: Card;
  /** Its place among the few, from 1. */
  number: number;
  count: number;
}

/** It names the word, so that a press that comes twice does not skip the next. */
export interface MetAction {
  type: 'met';
  word: string;
}

/** More than one, so that a word is remembered and not copied. It is also a whole board of Match. */
const MET_AT_ONCE = 4;

/** The next few to meet, given the words in the order that they will be asked. */
export function nextToMeet({ unmet }: Meetings, toAsk: string[]): string[] {
  const waiting = toAsk.filter((word) => unmet.includes(word));
  const few = waiting.length === MET_AT_ONCE + 1 ? waiting : waiting.slice(0, MET_AT_ONCE);
  // In the list's order, as the order of asking would give the answers away.
  return unmet.filter((word) => few.includes(word));
}

/** The word being met. While there is one, the question waits. */
export function meetingOf(game: Meetings & { cards: Card[] }): MeetingView | null {
  const { unmet, meeting, cards } = game;
  const at = meeting.findIndex((word) => unmet.includes(word));
  const card = cards.find((one) => entryKey(one) === meeting[at]);
  return card ? { card, number: at + 1, count: meeting.length } : null;
}
