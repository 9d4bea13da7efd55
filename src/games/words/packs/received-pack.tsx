import type { ReactElement } from 'react';
import { newId } from '../../../shared/browser/chance';
import { Failure } from '../../../shared/forms/failure';
import { useTask } from '../../../shared/forms/task';
import { Button } from '../../../shared/ui/button';
import { focusOnMount } from '../../../shared/ui/focus';
import { Panel } from '../../../shared/ui/layout';
import type { SharedPack } from '../link-formats';
import { useMessages } from './messages';
import { fromShared, toShared } from './pack-copies';
import type { Pack } from './pack-record';
import { savePack } from './packs';

interface ReceivedPackProps {
  received: SharedPack;
  packs: Pack[];
  onPlay: (pack: Pack) => void;
}

/** A pack from a link. Its words are not shown, and opening the link again makes no second copy. */
export function ReceivedPack({ received, packs, onPlay }: ReceivedPackProps): ReactElement {
  const t = useMessages().packs;
  const contents = fromShared(received);
  const { name, entries } = contents;

  const textOf = (pack: Omit<Pack, 'id'>): string => JSON.stringify(toShared({ ...pack, name }));
  const had = packs.find((pack) => pack.name.startsWith(name) && textOf(pack) === textOf(contents));
  const outdated = had ? undefined : packs.find((pack) => pack.name === name);

  async function keep(pack: Pack): Promise<Pack> {
    if (!had) await savePack(pack);
    return had ?? pack;
  }
  const keeping = useTask(() => keep({ ...contents, id: outdated?.id ?? newId() }), onPlay);
  const copies = packs.filter((pack) => pack.name.startsWith(name)).length;
  const keepingBoth = useTask(
    () => keep({ ...contents, id: newId(), name: `${name} (${copies + 1})` }),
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
