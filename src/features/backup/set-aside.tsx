import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toBase64 } from '../../formats/base64';
import { useMessages } from '../../i18n/messages';
import { recordsSetAside } from '../../platform/database';
import { download } from '../../platform/download';
import { savesSetAside } from '../../platform/storage';
import { Button } from '../../ui/button';
import { Panel, Row } from '../../ui/layout';

const asText = (_: string, value: unknown): unknown =>
  value instanceof ArrayBuffer ? toBase64(new Uint8Array(value)) : value;

/** The originals of whatever was repaired, for someone to pick through by hand. */
export function SetAside(): ReactElement | null {
  const t = useMessages().data;
  const { data = [] } = useQuery({
    queryKey: ['set-aside'],
    queryFn: async () => [...savesSetAside(), ...(await recordsSetAside().catch(() => []))],
    gcTime: 0,
  });
  if (data.length === 0) return null;
  const save = (): void =>
    download(new Blob([JSON.stringify(data, asText, 2)]), 'neon-recess-set-aside', 'json');
  return (
    <Panel accent="orange" heading={t.setAside}>
      <p>{t.setAsideDetail(data.length)}</p>
      <Row>
        <Button icon="download" onClick={save}>
          {t.saveSetAside}
        </Button>
      </Row>
    </Panel>
  );
}
