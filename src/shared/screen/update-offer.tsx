import type { ReactElement } from 'react';
import { useMessages } from '../i18n/translation';
import { Button } from '../ui/button';
import { Panel, Row } from '../ui/layout';
import { useUpdate } from './update';

/** Belongs only on screens that lie between games and hold nothing unsaved. */
export function UpdateOffer(): ReactElement | null {
  const t = useMessages().site;
  const { update } = useUpdate();
  if (!update) return null;
  return (
    <Panel accent="green">
      <p role="status">{t.newVersion}</p>
      <Row>
        <Button look="primary" icon="retry" onClick={update}>
          {t.update}
        </Button>
        <Button onClick={() => useUpdate.setState({ update: null })}>{t.later}</Button>
      </Row>
    </Panel>
  );
}
