import { Component, type ReactElement, type ReactNode } from 'react';
import { config } from '../shared/browser/config';
import { useMessages } from '../shared/i18n/translation';
import { Button } from '../shared/ui/button';
import { focusOnMount } from '../shared/ui/focus';
import { Middle, Panel, Row } from '../shared/ui/layout';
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

/** Both ways out load the page afresh, as a browser never fetches a failed module twice. */
function Crash(): ReactElement {
  const t = useMessages();
  return (
    <main className={styles.crash}>
      <Middle>
        <Panel centred accent="orange" role="alert">
          <h1>{t.site.crash.title}</h1>
          <p>{t.site.crash.detail}</p>
          <Row>
            <Button
              look="primary"
              icon="retry"
              ref={focusOnMount}
              onClick={() => location.reload()}
            >
              {t.common.tryAgain}
            </Button>
            <a href={config.base}>{t.site.backToArcade}</a>
          </Row>
        </Panel>
      </Middle>
    </main>
  );
}
