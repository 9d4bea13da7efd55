import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { dealWords } from '../../engine/room/room';
import { findPack } from '../../games/words/packs/packs';
import { WordChoice } from '../../games/words/word-choice';
import type { RoomRequest } from '../../protocol/room-messages';
import { newSeed } from '../../shared/browser/chance';
import { Choices } from '../../shared/forms/choices';
import { useTask } from '../../shared/forms/task';
import { listChoiceOf, useSettings } from '../../shared/settings/settings';
import { Button } from '../../shared/ui/button';
import { Panel } from '../../shared/ui/layout';
import { useMessages } from './messages';
import { sit } from './room-store';

const WORD_COUNTS = [1, 2, 3, 5, 10, 20];

/** Of a pack, only the words that will be played leave the device. */
async function requestFor(count: number): Promise<RoomRequest<'create'>> {
  const settings = useSettings.getState();
  const pack = settings.ownWords && (await findPack(settings.ownWords.id));
  if (!pack) return { ...listChoiceOf(settings), count };
  const all = pack.entries.map(({ word, hint }) => ({ word, hints: [hint] }));
  return {
    language: pack.language,
    entries: dealWords(all, pack.language, count, newSeed()),
    count,
  };
}

export function HostForm(): ReactElement {
  const t = useMessages().rooms;
  const [, navigate] = useLocation();
  const [count, setCount] = useState(5);
  const hosting = useTask(
    async () => sit('create', await requestFor(count)),
    (code) => code && navigate(`/rooms/${code}`),
  );
  return (
    <Panel accent="violet" heading={t.hostHeading}>
      <p>{t.hostDetail}</p>
      <WordChoice notebook={false} />
      <Choices
        label={t.wordCount}
        options={WORD_COUNTS}
        nameOf={String}
        value={count}
        onChange={setCount}
      />
      <Button look="primary" aria-disabled={hosting.busy} onClick={hosting.start}>
        {t.hostRoom}
      </Button>
    </Panel>
  );
}
