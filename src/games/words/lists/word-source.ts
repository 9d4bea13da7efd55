import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import * as v from 'valibot';
import { deal } from '@/engine/deck';
import type { WordEntry } from '@/engine/rounds/hints';
import type { Level } from '@/engine/settings';
import { wordEntrySchema } from '@/protocol/server-api';
import { listName, type ListChoice } from '@/protocol/word-list';
import { fetchWordList } from '@/records/packs/bundled-lists';
import { abortAfter } from '@/shared/browser/abort-after';
import { newSeed } from '@/shared/browser/chance';
import { config } from '@/shared/browser/config';
import { queryClient } from '@/shared/browser/query-client';
import { askServer, hasServer } from '@/shared/browser/server';
import { useSettings } from '@/shared/settings/settings';
import { infoQuery } from '@/shared/sharing/info-query';
import { savedStore } from '@/shared/storage/saved-store';
import { decksFormat } from '../run/words-save';
import { spareWords } from './spare-words';

/** Leaves time to put a bundled word on screen within two seconds. */
const ONLINE_TIMEOUT_MS = 1700;
const ONLINE_REMEMBERED = 500;

const decks = savedStore(decksFormat);

const serverHasWords = (): boolean => queryClient.getQueryData(infoQuery.queryKey)?.words ?? false;

export function listQuery(name: string): UseQueryOptions<WordEntry[]> {
  return { queryKey: ['word-list', name], queryFn: () => fetchWordList(name), gcTime: Infinity };
}

async function askOnline(level: Level, signal: AbortSignal): Promise<WordEntry | null> {
  if (serverHasWords()) return askServer(v.nullable(wordEntrySchema), `word?level=${level}`);
  const { fetchOnlineWord } = await import('./online-word');
  return fetchOnlineWord(level, config.wordsApiKey, signal);
}

const onlineQuery = (level: Level) =>
  queryOptions({
    queryKey: ['online-word', level],
    queryFn: () => {
      const signal = abortAfter(ONLINE_TIMEOUT_MS);
      const late = new Promise<null>((resolve) => (signal.onabort = () => resolve(null)));
      return Promise.race([askOnline(level, signal).catch(() => null), late]);
    },
  });

function wantsOnline({ language, category }: ListChoice): boolean {
  const { onlineWords } = useSettings.getState();
  const available = serverHasWords() || config.wordsApiKey !== '';
  return available && onlineWords && language === 'en' && category === 'dictionary';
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
export function dealFrom<T extends { word: string }>(
  list: string,
  entries: T[],
  last: string | null,
): T | null {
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
async function takeSpareWord(choice: ListChoice, last: string | null): Promise<WordEntry | null> {
  const list = `spare/${listName(choice)}`;
  const entries = await spareWords(choice);
  if (dealtFrom(list).length < entries.length) return dealFrom(list, entries, last);
  remember(list, []);
  return null;
}

/** Starts loading what the next `takeWord` will need. */
export function prefetchWord(choice: ListChoice): void {
  void queryClient.prefetchQuery(listQuery(listName(choice)));
  void spareWords(choice);
  if (wantsOnline(choice)) void queryClient.prefetchQuery(onlineQuery(choice.level));
  else if (hasServer && !queryClient.getQueryState(infoQuery.queryKey)?.dataUpdateCount) {
    void queryClient.prefetchQuery(infoQuery).then(() => serverHasWords() && prefetchWord(choice));
  }
}

/** WordsAPI, else the bundled list, else the spare words in the code. Rejects when all fail. */
export async function takeWord(choice: ListChoice, last: string | null): Promise<WordEntry> {
  const bundled = queryClient.fetchQuery(listQuery(listName(choice))).catch(() => []);
  const entry =
    (wantsOnline(choice) ? await takeOnlineWord(choice.level, last) : null) ??
    dealFrom(listName(choice), await bundled, last) ??
    (await takeSpareWord(choice, last));
  if (!entry) throw new Error(`No word to deal from ${listName(choice)}`);
  prefetchWord(choice);
  return entry;
}
