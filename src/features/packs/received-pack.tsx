import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { changeRecords } from '@/records/document/records';
import { fromShared, toShared } from '@/records/packs/pack-link-format';
import type { Pack } from '@/records/packs/pack-record';
import type { SentPack } from '@/records/packs/pack-sending';
import { savePack } from '@/records/packs/packs';
import { newId } from '@/shared/browser/chance';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { Button } from '@/shared/ui/button';
import { Panel, Row } from '@/shared/ui/layout';
import { unusedName } from './unused-name';

interface ReceivedPackProps {
  sent: SentPack;
  packs: Pack[];
  onKept: (pack: Pack) => void;
}

/** Keeps a pack from a link or a file, asking only if its name is taken. The same link makes no second copy. */
export function ReceivedPack({ sent, packs, onKept }: ReceivedPackProps): ReactElement {
  const { t } = useLingui();
  const { pack: received, pictures } = sent;
  const contents = fromShared(received);
  const { name, entries } = contents;

  const textOf = (pack: Omit<Pack, 'id'>): string =>
    JSON.stringify(toShared({ ...pack, name, editedAt: undefined }));
  const had = packs.find((pack) => pack.name.startsWith(name) && textOf(pack) === textOf(contents));
  const namesake = had ? undefined : packs.find((pack) => pack.name === name);
  const isNewer = (received.editedAt ?? 0) > (namesake?.editedAt ?? 0);

  async function keep(pack: Pack): Promise<Pack> {
    await changeRecords(async (document) => {
      for (const picture of pictures) await document.putPicture(picture);
    });
    if (!had) await savePack(pack);
    return had ?? pack;
  }
  const keeping = useTask(
    () => keep({ ...contents, id: namesake?.id ?? newId(), folder: namesake?.folder }),
    onKept,
  );
  const keepingBoth = useTask(
    () => keep({ ...contents, id: newId(), name: unusedName(name, packs) }),
    onKept,
  );

  const keepAtOnce = useEffectEvent(() => namesake ?? keeping.start());
  useEffect(() => void keepAtOnce(), []);

  return (
    <Panel centred accent="yellow" heading={name}>
      <p>
        {t`Someone has sent you ${plural({ words: entries.length }, { one: '# word', other: '# words' })}.`}{' '}
        {namesake &&
          t`You already have a different pack of this name, with ${plural({ words: namesake.entries.length }, { one: '# word', other: '# words' })}.`}
      </p>
      {namesake && !isNewer && <p>{t`Yours may be the newer one, so this cannot replace it.`}</p>}
      <Failure error={keeping.error ?? keepingBoth.error} />
      {namesake ? (
        <Row>
          <Button look="primary" onClick={isNewer ? keeping.start : () => onKept(namesake)}>
            {isNewer ? t`Replace it` : t`Keep mine`}
          </Button>
          <Button onClick={keepingBoth.start}>{t`Keep both`}</Button>
        </Row>
      ) : (
        keeping.error && <Button onClick={keeping.start}>{t`Try again`}</Button>
      )}
    </Panel>
  );
}
