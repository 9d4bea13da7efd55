import { useLingui } from '@lingui/react/macro';
import { Component, type ReactElement, type ReactNode } from 'react';
import { config } from '@/shared/browser/config';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Middle, Panel, Row } from '@/shared/ui/layout';
import styles from './app.module.css';

/** Catches a screen that throws, or whose code could not be fetched. */
export class CrashGuard extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    return this.state.crashed ? <Crash /> : this.props.children;
  }
}

/** Both of its controls reload the page, as a browser never fetches a failed module twice. */
function Crash(): ReactElement {
  const { t } = useLingui();
  return (
    <main className={styles.crash}>
      <Middle>
        <Panel centred accent="orange" role="alert">
          <h1>{t`A fuse has blown`}</h1>
          <p>{t`This screen could not be shown. Your games and scores are safe. Check your connection and try again.`}</p>
          <Row>
            <Button
              look="primary"
              icon="retry"
              ref={focusOnMount}
              onClick={() => location.reload()}
            >
              {t`Try again`}
            </Button>
            <a href={config.base}>{t`Back to the arcade`}</a>
          </Row>
        </Panel>
      </Middle>
    </main>
  );
}
