import type { ReactElement } from 'react';
import type { SharedPack } from '../../../formats/link-formats';
import { packText, type Pack } from '../../../formats/pack-record';
import { useMessages } from '../../../i18n/messages';
import { newId } from '../../../platform/chance';
import { savePack } from '../../../state/packs';
import { useTask } from '../../../state/task';
import { Button } from '../../../ui/button';
import { focusOnMount } from '../../../ui/focus';
import { Panel } from '../../../ui/layout';
import { Failure } from '../../../widgets/failure';

interface ReceivedPackProps {
  received: SharedPack;
  packs: Pack[];
  onPlay: (pack: Pack) => void;
}

/** A pack from a link. Its words are not shown, and opening the link again makes no second copy. */
export function ReceivedPack({ received, packs, onPlay }: ReceivedPackProps): ReactElement {
  const t = useMessages().packs;
  const { name, language } = received;
  const entries = received.entries.map(([word, hint]) => ({ word, hint }));

  async function keep(): Promise<Pack> {
    const had = packs.find(
      (pack) => pack.name === name && packText(pack.entries) === packText(entries),
    );
    const pack = had ?? { id: newId(), name, language, entries };
    if (!had) await savePack(pack);
    return pack;
  }
  const keeping = useTask(keep, onPlay);

  return (
    <Panel centred accent="yellow" heading={name}>
      <p>{t.received(entries.length)}</p>
      <Failure error={keeping.error} />
      <Button look="big" icon="play" ref={focusOnMount} onClick={keeping.start}>
        {t.keepAndPlay}
      </Button>
    </Panel>
  );
}
