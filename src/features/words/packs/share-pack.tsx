import { useMemo, type ReactElement } from 'react';
import { makeCsv } from '../../../formats/csv';
import { makeFragment, MAX_LINK_LENGTH } from '../../../formats/link';
import { packLinkFormat } from '../../../formats/link-formats';
import type { Pack } from '../../../formats/pack-record';
import { useMessages } from '../../../i18n/messages';
import { download } from '../../../platform/download';
import { useSiteAddress } from '../../../state/server-info';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Message, Row } from '../../../ui/layout';
import { ShareLink } from '../../../widgets/share';

export function SharePack({ pack, onClose }: { pack: Pack; onClose: () => void }): ReactElement {
  const t = useMessages().packs;
  const { name, language } = pack;
  const entries = useMemo(
    () => pack.entries.map(({ word, hint }): [string, string] => [word, hint]),
    [pack],
  );
  const fragment = useMemo(
    () => makeFragment(packLinkFormat, { name, language, entries }),
    [name, language, entries],
  );
  const link = `${useSiteAddress()}packs#${fragment}`;
  return (
    <Dialog title={name} onClose={onClose}>
      {link.length <= MAX_LINK_LENGTH ? (
        <ShareLink qrOpen label={t.link} link={link} message={t.invitation(name)} />
      ) : (
        <Message tone="warning">{t.tooLong}</Message>
      )}
      <Row>
        <Button
          icon="download"
          onClick={() => download(makeCsv([t.header, ...entries]), name, 'csv')}
        >
          {t.export}
        </Button>
      </Row>
    </Dialog>
  );
}
