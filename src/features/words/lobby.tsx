import type { ReactElement } from 'react';
import { phaseOf, totalsOf, type Run } from '../../engine/words-run';
import { useMessages } from '../../i18n/messages';
import { endRun } from '../../state/words-game';
import { Button } from '../../ui/button';
import { focusOnMount } from '../../ui/focus';
import { Bullets, Columns, Panel } from '../../ui/layout';
import { Marquee } from '../../ui/marquee';
import { WordsSign } from '../../ui/signs/words-sign';
import { ListSettings } from './words-settings';

interface LobbyProps {
  waiting: Run | null;
  busy: boolean;
  onPlay: () => void;
}

export function Lobby({ waiting, busy, onPlay }: LobbyProps): ReactElement {
  const t = useMessages();
  return (
    <>
      <Marquee
        sign={<WordsSign />}
        title={t.words.title}
        tagline={waiting ? t.words.waiting(totalsOf(waiting)) : t.words.blurb}
      >
        <Button look="big" icon="play" ref={focusOnMount} aria-disabled={busy} onClick={onPlay}>
          {waiting ? t.common.continue : t.common.play}
        </Button>
        {waiting && phaseOf(waiting) === 'solved' && (
          <Button onClick={endRun}>{t.words.endRun}</Button>
        )}
      </Marquee>
      <Columns>
        <Panel heading={t.words.choose}>
          <ListSettings />
        </Panel>
        <Panel heading={t.menu.help}>
          <Bullets items={t.words.rules} />
        </Panel>
      </Columns>
    </>
  );
}
