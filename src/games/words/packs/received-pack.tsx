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

  const had = packs.find(
    (pack) => pack.name.startsWith(name) && packText(pack.entries) === packText(entries),
  );
  const outdated = had ? undefined : packs.find((pack) => pack.name === name);

  async function keep(pack: Pack): Promise<Pack> {
    if (!had) await savePack(pack);
    return had ?? pack;
  }
  const keeping = useTask(
    () => keep({ id: outdated?.id ?? newId(), name, language, entries }),
    onPlay,
  );
  const copies = packs.filter((pack) => pack.name.startsWith(name)).length;
  const keepingBoth = useTask(
    () => keep({ id: newId(), name: `${name} (${copies + 1})`, language, entries }),
    onPlay,
  );

  return (
    <Panel centred accent="yellow" heading={name}>
      <p>
        {t.received(entries.length)} {outdated && t.sameName(outdated.entries.length)}
      </p>
      <Failure error={keeping.error ?? keepingBoth.error} />
      <Button
        look={outdated ? 'primary' : 'big'}
        icon="play"
        ref={outdated ? undefined : focusOnMount}
        onClick={keeping.start}
      >
        {outdated ? t.replace : t.keepAndPlay}
      </Button>
      {outdated && <Button onClick={keepingBoth.start}>{t.keepBoth}</Button>}
    </Panel>
  );
}
