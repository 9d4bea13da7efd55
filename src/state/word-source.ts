import { queryOptions } from '@tanstack/react-query';
import { deal } from '../engine/deck';
import type { WordEntry } from '../engine/hints';
import type { Level } from '../engine/settings';
import { spareWords } from '../formats/spare-words';
import { listName, type ListChoice } from '../formats/word-list';
import { decksFormat } from '../formats/words-save';
import { newSeed } from '../platform/chance';
import { config } from '../platform/config';
import { fetchWordList } from '../platform/word-lists';
import { queryClient } from './query-client';
import { createSavedStore } from './saved-store';
import { useSettings } from './settings';

/** Leaves time to put a bundled word on screen within two seconds. */
const ONLINE_PATIENCE_MS = 1700;
const ONLINE_REMEMBERED = 500;

const decks = createSavedStore(decksFormat);

export const hasOnlineWords = config.wordsApiKey !== '';

const listQuery = (choice: ListChoice) =>
  queryOptions({
    queryKey: ['word-list', listName(choice)],
    queryFn: () => fetchWordList(choice),
    gcTime: Infinity,
  });

const onlineQuery = (level: Level) =>
  queryOptions({
    queryKey: ['online-word', level],
    queryFn: () => {
      const signal = AbortSignal.timeout(ONLINE_PATIENCE_MS);
      const late = new Promise<null>((resolve) => (signal.onabort = () => resolve(null)));
      const word = import('../platform/words-api')
        .then(({ fetchOnlineWord }) => fetchOnlineWord(level, config.wordsApiKey, signal))
        .catch(() => null);
      return Promise.race([word, late]);
    },
  });

function wantsOnline({ language, category }: ListChoice): boolean {
  const { onlineWords } = useSettings.getState();
  return hasOnlineWords && onlineWords && language === 'en' && category === 'dictionary';
}

function dealtFrom(list: string): string[] {
  return decks.use.getState().decks.find((deck) => deck.list === list)?.dealt ?? [];
}

function remember(list: string, dealt: string[]): void {
  decks.update((saved) => ({
    decks: [...saved.decks.filter((deck) => deck.list !== list), { list, dealt }],
  }));
}

/** The next entry of a named list. None returns until the list is used up. */
export function dealFrom(
  list: string,
  entries: WordEntry[],
  last: string | null,
): WordEntry | null {
  const words = entries.map(({ word }) => word);
  const next = deal(words, dealtFrom(list), last, newSeed());
  if (next) remember(list, next.dealt);
  return entries.find(({ word }) => word === next?.card) ?? null;
}

async function takeOnlineWord(level: Level, last: string | null): Promise<WordEntry | null> {
  const query = onlineQuery(level);
  const entry = await queryClient.fetchQuery(query);
  queryClient.removeQueries(query);
  const dealt = dealtFrom('online');
  if (!entry || entry.word === last || dealt.includes(entry.word)) return null;
  remember('online', [...dealt, entry.word].slice(-ONLINE_REMEMBERED));
  return entry;
}

/** The spare words are few, so when they run out the player is told before they come round again. */
function takeSpareWord(choice: ListChoice, last: string | null): WordEntry | null {
  const list = `spare/${listName(choice)}`;
  const entries = spareWords(choice);
  if (dealtFrom(list).length < entries.length) return dealFrom(list, entries, last);
  remember(list, []);
  return null;
}

/** Starts loading what the next `takeWord` will need. */
export function prefetchWord(choice: ListChoice): void {
  void queryClient.prefetchQuery(listQuery(choice));
  if (wantsOnline(choice)) void queryClient.prefetchQuery(onlineQuery(choice.level));
}

/** WordsAPI, else the bundled list, else the spare words in the code. Rejects when all fail. */
export async function takeWord(choice: ListChoice, last: string | null): Promise<WordEntry> {
  const bundled = queryClient.fetchQuery(listQuery(choice)).catch(() => []);
  const entry =
    (wantsOnline(choice) ? await takeOnlineWord(choice.level, last) : null) ??
    dealFrom(listName(choice), await bundled, last) ??
    takeSpareWord(choice, last);
  if (!entry) throw new Error(`No word to deal from ${listName(choice)}`);
  prefetchWord(choice);
  return entry;
}
