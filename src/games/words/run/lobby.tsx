import type { ReactElement } from 'react';
import { wordsRun, type Run } from '../../engine/words-run';
import { useCoreMessages } from '../../i18n/core-messages';
import { useSettings } from '../../state/settings';
import { playRanked } from '../../state/words-dealer';
import { endRun, MAIN_RUN } from '../../state/words-game';
import { Button } from '../../ui/button';
import { focusOnMount } from '../../ui/focus';
import { Bullets, Columns, Panel } from '../../ui/layout';
import { Marquee } from '../../ui/marquee';
import { WordsSign } from '../../ui/signs/words-sign';
import { Tile, Tiles } from '../../ui/tiles';
import { RankedButton } from '../../widgets/ranked-button';
import { UpdateOffer } from '../../widgets/update-offer';
import { WaitingScores } from '../../widgets/waiting-scores';
import { WordChoice } from '../../widgets/word-choice';

const MORE = [
  { name: 'daily', icon: 'calendar', accent: 'yellow' },
  { name: 'challenge', icon: 'bolt', accent: 'pink' },
  { name: 'teams', icon: 'people', accent: 'orange' },
  { name: 'rooms', icon: 'phone', accent: 'green' },
  { name: 'packs', icon: 'pencil', accent: 'cyan' },
  { name: 'notebook', icon: 'book', accent: 'violet' },
  { name: 'statistics', icon: 'chart', accent: 'violet' },
] as const;

interface LobbyProps {
  waiting: Run | null;
  busy: boolean;
  onPlay: () => void;
}

export function Lobby({ waiting, busy, onPlay }: LobbyProps): ReactElement {
  const t = useCoreMessages();
  const isRankable = useSettings(({ ownWords, noClock }) => !ownWords && !noClock);
  return (
    <>
      <Marquee
        sign={<WordsSign />}
        title={t.words.title}
        tagline={waiting ? t.words.waiting(wordsRun.view(waiting)) : t.words.blurb}
      >
        <Button
          look="big"
          icon="play"
          data-early
          ref={focusOnMount}
          aria-disabled={busy}
          onClick={onPlay}
        >
          {waiting ? t.common.continue : t.common.play}
        </Button>
        {waiting && <Button onClick={() => endRun(MAIN_RUN)}>{t.words.endRun}</Button>}
        {!waiting && isRankable && <RankedButton onStart={playRanked} />}
      </Marquee>
      {/* Left out of the prerendered page, where none of it could be used yet. */}
      {!import.meta.env.SSR && <Choosing />}
    </>
  );
}

function Choosing(): ReactElement {
  const t = useCoreMessages();
  return (
    <>
      <UpdateOffer />
      <WaitingScores under="words" />
      <Columns>
        <Panel heading={t.words.choose}>
          <WordChoice />
        </Panel>
        <Tiles>
          {MORE.map(({ name, ...look }) => (
            <Tile key={name} to={`/${name}`} {...look} {...t.words.more[name]} />
          ))}
        </Tiles>
      </Columns>
      <Panel heading={t.menu.help}>
        <Bullets items={t.words.rules} />
      </Panel>
    </>
  );
}
