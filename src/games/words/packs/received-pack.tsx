import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { newId } from '../../../shared/browser/chance';
import { Failure } from '../../../shared/forms/failure';
import { useTask } from '../../../shared/forms/task';
import { Button } from '../../../shared/ui/button';
import { Panel, Row } from '../../../shared/ui/layout';
import type { SharedPack } from '../link-formats';
import { useMessages } from './messages';
import { fromShared, toShared } from './pack-copies';
import type { Pack } from './pack-record';
import { savePack } from './packs';

interface ReceivedPackProps {
  received: SharedPack;
  packs: Pack[];
  onKept: (pack: Pack) => void;
}

/** Keeps a pack from a link, asking only if its name is taken. The same link makes no second copy. */
export function ReceivedPack({ received, packs, onKept }: ReceivedPackProps): ReactElement {
  const { packs: t, common } = useMessages();
  const contents = fromShared(received);
  const { name, entries } = contents;

  const textOf = (pack: Omit<Pack, 'id'>): string => JSON.stringify(toShared({ ...pack, name }));
  const had = packs.find((pack) => pack.name.startsWith(name) && textOf(pack) === textOf(contents));
  const outdated = had ? undefined : packs.find((pack) => pack.name === name);

  async function keep(pack: Pack): Promise<Pack> {
    if (!had) await savePack(pack);
    return had ?? pack;
  }
  const keeping = useTask(() => keep({ ...contents, id: outdated?.id ?? newId() }), onKept);
  const copies = packs.filter((pack) => pack.name.startsWith(name)).length;
  const keepingBoth = useTask(
    () => keep({ ...contents, id: newId(), name: `${name} (${copies + 1})` }),
    onKept,
  );

  const keepAtOnce = useEffectEvent(() => outdated ?? keeping.start());
  useEffect(() => void keepAtOnce(), []);

  return (
    <Panel centred accent="yellow" heading={name}>
      <p>
        {t.received(entries.length)} {outdated && t.sameName(outdated.entries.length)}
      </p>
      <Failure error={keeping.error ?? keepingBoth.error} />
      {outdated ? (
        <Row>
          <Button look="primary" onClick={keeping.start}>
            {t.replace}
          </Button>
          <Button onClick={keepingBoth.start}>{t.keepBoth}</Button>
        </Row>
      ) : (
        keeping.error && <Button onClick={keeping.start}>{common.tryAgain}</Button>
      )}
    </Panel>
  );
}
