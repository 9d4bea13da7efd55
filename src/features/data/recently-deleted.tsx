import { useLingui } from '@lingui/react/macro';
import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { recentlyDeleted, type Deleted } from '@/records/document/deleted';
import { KEPT_DELETED_MS } from '@/records/document/history';
import { dueFormat } from '@/records/document/history-record';
import { changeRecords, readRecords, watchedKey } from '@/records/document/records';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { useFormats } from '@/shared/i18n/formats';
import { Button } from '@/shared/ui/button';
import { Aside, Lines, Message, Panel } from '@/shared/ui/layout';
import { ShowOlder, useHowMany } from '@/shared/ui/show-older';
import { nameOfItem } from './item-names';

async function readDeleted(): Promise<Deleted[]> {
  const due = await readRecords((records) => records.ids(dueFormat));
  return due.length > 0 ? changeRecords(recentlyDeleted) : [];
}

export function RecentlyDeleted(): ReactElement | null {
  const { t, i18n } = useLingui();
  const { formatDate } = useFormats();
  const { data: deleted } = useSuspenseQuery({
    queryKey: watchedKey([dueFormat.key], 'deleted'),
    queryFn: readDeleted,
    gcTime: 0,
  });
  const [most, showMore] = useHowMany();
  const bringing = useTask(async ({ path, row, name }: Deleted) => {
    await changeRecords((document) => document.bringBack(path, row));
    return name;
  });
  if (deleted.length === 0 && !bringing.busy && !bringing.done) return null;
  return (
    <Panel accent="orange" heading={t`Recently deleted`}>
      {bringing.result !== undefined && (
        <Message tone="good">{t`Brought back: ${{ name: bringing.result }}`}</Message>
      )}
      <Failure error={bringing.error} />
      <Lines>
        {deleted.slice(0, most).map((item) => (
          <li key={item.path + item.row}>
            <div>
              <p>{nameOfItem(item, i18n)}</p>
              <Aside>{t`Kept until ${{ date: formatDate(item.deletedAt + KEPT_DELETED_MS) }}`}</Aside>
            </div>
            <Button
              data-once
              aria-label={t`Bring back ${{ name: nameOfItem(item, i18n) }}`}
              onClick={() => bringing.queue(item)}
            >
              {t`Bring back`}
            </Button>
          </li>
        ))}
      </Lines>
      {deleted.length > most && <ShowOlder label={t`Show more`} onClick={showMore} />}
    </Panel>
  );
}
