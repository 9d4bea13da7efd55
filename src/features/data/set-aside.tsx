import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toBase64 } from '@/shared/files/base64';
import { download } from '@/shared/files/download';
import { recordsSetAside } from '@/shared/storage/database';
import { savesSetAside } from '@/shared/storage/local-storage';
import { Button } from '@/shared/ui/button';
import { Panel, Row } from '@/shared/ui/layout';

const asText = (_: string, value: unknown): unknown =>
  value instanceof ArrayBuffer ? toBase64(new Uint8Array(value)) : value;

/** The originals of whatever was repaired, for someone to pick through by hand. */
export function SetAside(): ReactElement | null {
  const { t } = useLingui();
  const { data = [] } = useQuery({
    queryKey: ['set-aside'],
    queryFn: async () => [...savesSetAside(), ...(await recordsSetAside().catch(() => []))],
    gcTime: 0,
  });
  if (data.length === 0) return null;
  const save = (): void =>
    download(new Blob([JSON.stringify(data, asText, 2)]), 'neon-recess-set-aside', 'json');
  return (
    <Panel accent="orange" heading={t`Set aside`}>
      <p>{t`${plural({ items: data.length }, { one: '# damaged item is', other: '# damaged items are' })} kept exactly as found.`}</p>
      <Row>
        <Button icon="download" onClick={save}>
          {t`Save as a file`}
        </Button>
      </Row>
    </Panel>
  );
}
