import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { fromShared, toShared } from '@/records/packs/pack-copies';
import type { SharedPack } from '@/records/packs/pack-link-format';
import type { Pack } from '@/records/packs/pack-record';
import { savePack } from '@/records/packs/packs';
import { newId } from '@/shared/browser/chance';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { Button } from '@/shared/ui/button';
import { Panel, Row } from '@/shared/ui/layout';

interface ReceivedPackProps {
  received: SharedPack;
  packs: Pack[];
  onKept: (pack: Pack) => void;
}

/** Keeps a pack from a link, asking only if its name is taken. The same link makes no second copy. */
export function ReceivedPack({ received, packs, onKept }: ReceivedPackProps): ReactElement {
  const { t } = useLingui();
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
        {t`Someone has sent you ${plural({ words: entries.length }, { one: '# word', other: '# words' })}.`}{' '}
        {outdated &&
          t`You already have a different pack of this name, with ${plural({ words: outdated.entries.length }, { one: '# word', other: '# words' })}.`}
      </p>
      <Failure error={keeping.error ?? keepingBoth.error} />
      {outdated ? (
        <Row>
          <Button look="primary" onClick={keeping.start}>
            {t`Replace it`}
          </Button>
          <Button onClick={keepingBoth.start}>{t`Keep both`}</Button>
        </Row>
      ) : (
        keeping.error && <Button onClick={keeping.start}>{t`Try again`}</Button>
      )}
    </Panel>
  );
}
