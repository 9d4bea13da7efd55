import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { useLocation, useParams } from 'wouter';
import { isUnderWay, wordsRun } from '../../../engine/words/run';
import { newId } from '../../../shared/browser/chance';
import { useTask } from '../../../shared/forms/task';
import { NotFound } from '../../../shared/screen/not-found';
import { Screen } from '../../../shared/screen/screen';
import { useSettings } from '../../../shared/settings/settings';
import { NOTEBOOK, type OwnWords } from '../../../shared/settings/settings-save';
import { ButtonLink } from '../../../shared/ui/button';
import { Row } from '../../../shared/ui/layout';
import { useJournal } from '../journal/journal-store';
import { HangmanNotice } from '../packs/hangman-notice';
import { useMessages } from '../packs/messages';
import { hangmanEntries, usePack } from '../packs/packs';
import { dealOwnWord } from './dealer';
import { wordsStore } from './run-store';
import { WordsScreen } from './words-screen';

/** Hangman with the words of one pack, or of the notebook. Any other run is left as it was. */
export function ListScreen(): ReactElement {
  const t = useMessages();
  const { id = '' } = useParams();
  const pack = usePack(id);
  const notebook = useJournal((journal) => journal.notebook);
  if (id === NOTEBOOK)
    return <ListRun id={id} name={t.words.sources.notebook} back="/notebook" entries={notebook} />;
  if (!pack) return <NotFound back="/packs" />;
  if (hangmanEntries(pack).length > 0) return <ListRun {...pack} back="/packs" />;
  return (
    <Screen title={pack.name} accent="cyan" back="/packs" layout="narrow">
      <HangmanNotice {...pack} />
      <Row>
        <ButtonLink icon="pencil" to={`/packs/${id}`}>
          {t.packs.edit}
        </ButtonLink>
      </Row>
    </Screen>
  );
}

interface ListRunProps extends OwnWords {
  back: string;
  entries: { word: string }[];
}

function ListRun({ id, name, back, entries }: ListRunProps): ReactElement {
  const [, navigate] = useLocation();
  const onLeave = (): void => navigate(back);

  async function dealNext(): Promise<void> {
    const before = wordsStore.gameIn(wordsStore.latest(), id);
    wordsStore.resume(id);
    const word = await dealOwnWord(id, before?.turn.dealt.word ?? null);
    const dealt = word && { ...word, timed: !useSettings.getState().noClock };
    const toBeat = before ? Math.max(before.toBeat, wordsRun.view(before).score) : 0;
    if (isUnderWay(before))
      wordsStore.dispatch(id, dealt ? { type: 'next', dealt } : { type: 'retire' });
    else if (dealt) wordsStore.start({ id: newId(), list: id, toBeat, dealt });
    else onLeave();
  }
  const dealing = useTask(dealNext);

  const open = useEffectEvent(() => {
    const run = wordsStore.gameIn(wordsStore.latest(), id);
    const isInList = entries.some(({ word }) => word === run?.turn.dealt.word);
    if (run && wordsRun.view(run).phase === 'guessing') {
      if (isInList) return;
      // The list has been corrected since.
      wordsStore.remove(id);
    }
    dealing.start();
  });
  useEffect(() => open(), []);

  return <WordsScreen list={{ id, name, back, dealing, onLeave }} />;
}
