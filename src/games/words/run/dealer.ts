import { suitsKeys } from '@/engine/letters';
import type { Ticket } from '@/engine/ranked/ticket';
import { chooseHint } from '@/engine/rounds/hints';
import { dealtAs, type DealtWord } from '@/engine/rounds/turn';
import { rankedEntry, type WordLog } from '@/engine/words/ranked';
import { isUnderWay, wordsRun } from '@/engine/words/run';
import { listName } from '@/protocol/word-list';
import { useJournal } from '@/records/journal/journal-store';
import { newId, newSeed } from '@/shared/browser/chance';
import { queryClient } from '@/shared/browser/query-client';
import { beginRankedPlay } from '@/shared/scores/ranked-play';
import type { RankedPlay } from '@/shared/scores/ranked-save';
import { changeSettings, listChoiceOf, useSettings } from '@/shared/settings/settings';
import { NOTEBOOK, type WordChoice } from '@/shared/settings/settings-save';
import { dealFrom, listQuery, takeWord } from '../lists/word-source';
import { RUN, wordsStore } from './run-store';

/** Null when the notebook is empty or the pack is gone or has no word for hangman. */
async function dealOwnWord(id: string, last: string | null): Promise<DealtWord | null> {
  if (id === NOTEBOOK) {
    const { notebook } = useJournal.getState();
    const words = notebook.filter(
      ({ word, language, wrong }) => !wrong && suitsKeys(word, language),
    );
    const secret = dealFrom(id, words, last);
    return secret && { ...dealtAs('notebook', secret), packId: secret.packId };
  }
  const pack = await (await import('@/records/packs/packs')).findHangmanPack(id);
  const entry = pack && dealFrom(`pack/${id}`, pack.entries, last);
  if (!entry) return null;
  const { word } = entry;
  const hint = chooseHint({ word, hints: [entry.hint] }, newSeed());
  return { ...dealtAs('pack', { ...pack, word, hint }), packId: id, packName: pack.name };
}

/** The next word of a choice. If its own words have run out or are gone, it is of the category. */
export async function dealWord(words: WordChoice, last: string | null): Promise<DealtWord> {
  const settings = { ...useSettings.getState(), ...words };
  const timed = !settings.noClock;
  const own = words.ownWords && (await dealOwnWord(words.ownWords.id, last));
  if (own) return { ...own, timed };
  const choice = listChoiceOf(settings);
  const entry = await takeWord(choice, last);
  return { ...choice, word: entry.word, hint: chooseHint(entry, newSeed()), timed };
}

async function dealRunWord(last: string | null): Promise<DealtWord> {
  const settings = useSettings.getState();
  const dealt = await dealWord(settings, last);
  if (settings.ownWords && dealt.level) changeSettings({ ownWords: null });
  return dealt;
}

/** A ranked run's words follow from its ticket alone, whatever the settings become. */
async function dealRankedWord(ticket: Ticket, index: number): Promise<DealtWord> {
  if (ticket.game !== 'words') throw new Error('The ticket is for another game');
  const { language, category, level, seed } = ticket;
  const { rankedList } = await import('@/engine/words/list-length');
  const entries = rankedList(await queryClient.fetchQuery(listQuery(listName(ticket))), ticket);
  const entry = rankedEntry(entries, seed, index);
  if (!entry) throw new Error('The list is empty');
  const hint = chooseHint(entry, newSeed());
  return { language, category, level, word: entry.word, hint, timed: true };
}

/** Puts a word on the board. `ranked` is for a new run; a waiting one keeps its own. */
function play(dealt: DealtWord, ranked: RankedPlay<WordLog> | null = null): void {
  const { run, best } = wordsStore.latest();
  if (isUnderWay(run)) wordsStore.dispatch(RUN, { type: 'next', dealt });
  else {
    wordsStore.start({ id: newId(), toBeat: best, dealt });
    wordsStore.update((save) => ({ ...save, sitting: ranked }));
  }
  wordsStore.update((save) => ({ ...save, left: false }));
}

/**
 * Whatever comes next: the waiting word, the run's next word, or a new run.
 * If the player looks away while the word is loading, it arrives paused.
 */
export async function dealNext(): Promise<void> {
  wordsStore.resume(RUN);
  const { run, sitting, lastWord } = wordsStore.use.getState();
  const phase = run && wordsRun.view(run).phase;
  if (phase === 'guessing') wordsStore.update((save) => ({ ...save, left: false }));
  else if (phase === 'solved' && sitting)
    play(await dealRankedWord(sitting.ticket, sitting.log.length));
  else play(await dealRunWord(lastWord));
}

export async function playRanked(): Promise<void> {
  wordsStore.resume(RUN);
  const choice = listChoiceOf(useSettings.getState());
  const { length: listLength } = await queryClient.fetchQuery(listQuery(listName(choice)));
  const ranked = await beginRankedPlay<WordLog>({ game: 'words', ...choice, listLength });
  play(await dealRankedWord(ranked.ticket, 0), ranked);
}
