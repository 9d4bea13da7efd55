import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button } from '@/shared/ui/button';
import { Panel, Row } from '@/shared/ui/layout';
import { useUpdate } from './update';

/** Belongs only on screens that lie between games and hold nothing unsaved. */
export function UpdateOffer(): ReactElement | null {
  const { t } = useLingui();
  const { update } = useUpdate();
  if (!update) return null;
  return (
    <Panel accent="green">
      <p role="status">{t`A new version of the game is ready.`}</p>
      <Row>
        <Button look="primary" icon="retry" onClick={update}>
          {t`Update`}
        </Button>
        <Button onClick={() => useUpdate.setState({ update: null })}>{t`Later`}</Button>
      </Row>
    </Panel>
  );
}
