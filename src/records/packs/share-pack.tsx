import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { hasServer } from '@/shared/browser/server';
import { download } from '@/shared/files/download';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { useFormats } from '@/shared/i18n/formats';
import { linkWillDo, LongLink } from '@/shared/sharing/long-link';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { ShareLink } from '@/shared/sharing/share';
import { asStaff } from '@/shared/staff/as-staff';
import { saveCsv } from '@/shared/tables/save-csv';
import { Button } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import { Aside, Message, Row } from '@/shared/ui/layout';
import { packRows, useFieldNames } from './pack-csv';
import { usePackLink } from './pack-link';
import type { Pack } from './pack-record';

const sending = () => import('./pack-sending');

export function SharePack({ pack, onClose }: { pack: Pack; onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const fieldNames = useFieldNames();
  const { name } = pack;
  const saving = useTask(() => saveCsv(name, packRows(pack.entries, fieldNames)));
  const link = usePackLink(pack);
  const site = useSiteAddress();
  const { formatDate } = useFormats();
  const shortening = useTask(() => asStaff(async () => (await sending()).uploadPack(pack)));
  const filing = useTask(async () =>
    download(await (await sending()).makePackFile(pack), name, 'pack.json'),
  );
  const short = shortening.result;
  const leavesOutPictures = pack.entries.some(({ image }) => image);
  const isFileFirst = !short && !linkWillDo(link, leavesOutPictures);
  const share = { qrOpen: true, label: t`Pack link`, message: t`Words to play: ${name}` };
  const fileButton = (
    <Button
      icon="download"
      look={isFileFirst && !hasServer ? 'primary' : 'plain'}
      onClick={filing.start}
    >
      {t`Save as a file`}
    </Button>
  );
  const instead = (
    <>
      <Row>
        {hasServer && (
          <Button
            look="primary"
            icon="link"
            aria-disabled={shortening.busy}
            onClick={shortening.start}
          >
            {shortening.busy ? t`Sending…` : t`Make a short link`}
          </Button>
        )}
        {fileButton}
      </Row>
      <Failure error={shortening.error ?? filing.error} />
      <Aside>
        {hasServer && t`A short link puts the whole pack on the server for 20 weeks.`}{' '}
        {t`A file holds the whole pack, and opens under Word packs.`}
      </Aside>
    </>
  );

  return (
    <Dialog title={name} onClose={onClose}>
      {short ? (
        <>
          <Message tone="good">{t`This link works until ${{ date: formatDate(short.expiresAt) }}. Make it again to send changes, or to keep it longer.`}</Message>
          <ShareLink {...share} goesHome link={`${site}packs?code=${short.code}`} />
        </>
      ) : (
        <LongLink {...share} {...{ link, leavesOutPictures, instead }} />
      )}
      <Row>
        {!isFileFirst && fileButton}
        <Button icon="download" onClick={saving.start}>
          {t`Export as CSV`}
        </Button>
      </Row>
      <Failure error={saving.error ?? (isFileFirst ? null : filing.error)} />
    </Dialog>
  );
}
