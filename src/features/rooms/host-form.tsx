import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { isLanguage } from '../../engine/languages';
import { suitsKeys } from '../../engine/letters';
import { dealWords } from '../../engine/room/room';
import { findHangmanPack } from '../../games/words/packs/packs';
import { WordChoice } from '../../games/words/word-choice';
import type { RoomRequest } from '../../protocol/room-messages';
import { newSeed } from '../../shared/browser/chance';
import { ServerRefusal } from '../../shared/browser/server';
import { Choices } from '../../shared/forms/choices';
import { useTask } from '../../shared/forms/task';
import { listChoiceOf, useSettings } from '../../shared/settings/settings';
import { useStaff } from '../../shared/staff/use-staff';
import { Button } from '../../shared/ui/button';
import { Message, Panel } from '../../shared/ui/layout';
import { useMessages } from './messages';
import { sit, useRoom } from './room-store';

const WORD_COUNTS = [1, 2, 3, 5, 10, 20];

/**
 * Of a pack, only the words that will be played leave the device. Null for one that a room cannot
 * play: its messages name English or Spanish keys, and players' devices refuse any others.
 */
async function requestFor(count: number): Promise<RoomRequest<'create'> | null> {
  const settings = useSettings.getState();
  const pack = settings.ownWords && (await findHangmanPack(settings.ownWords.id));
  if (!pack) return { ...listChoiceOf(settings), count };
  const all = pack.entries.map(({ word, hint }) => ({ word, hints: [hint] }));
  const hasEnye = all.some(({ word }) => /ñ/i.test(word));
  const language = isLanguage(pack.language) ? pack.language : hasEnye ? 'es' : 'en';
  if (all.length === 0 || !all.every(({ word }) => suitsKeys(word, language))) return null;
  return { language, entries: dealWords(all, language, count, newSeed()), count };
}

async function openRoom(request: RoomRequest<'create'>): Promise<string | null> {
  const code = await sit('create', request);
  if (useRoom.getState().problem === 'staff-only') throw new ServerRefusal('staff-only');
  return code;
}

export function HostForm(): ReactElement {
  const t = useMessages().rooms;
  const [, navigate] = useLocation();
  const [count, setCount] = useState(5);
  const chosen = useSettings((settings) => settings.ownWords?.id);
  const [refused, setRefused] = useState<string>();
  const { asStaff, passcodeDialog } = useStaff();
  const hosting = useTask(
    async () => {
      const request = await requestFor(count);
      setRefused(request ? undefined : chosen);
      return request && asStaff(() => openRoom(request));
    },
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
      {refused && refused === chosen && <Message tone="bad">{t.noKeys}</Message>}
      <Button look="primary" aria-disabled={hosting.busy} onClick={hosting.start}>
        {t.hostRoom}
      </Button>
      {passcodeDialog}
    </Panel>
  );
}
