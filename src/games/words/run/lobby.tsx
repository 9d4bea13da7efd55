import type { ReactElement } from 'react';
import { boardId } from '../../../engine/ranking';
import { LEVELS } from '../../../engine/settings';
import { wordsRun, type Run } from '../../../engine/words/run';
import { RankedButton } from '../../../shared/scores/ranked-button';
import { WaitingScores } from '../../../shared/scores/waiting-scores';
import { UpdateOffer } from '../../../shared/screen/update-offer';
import { useSettings } from '../../../shared/settings/settings';
import { Button } from '../../../shared/ui/button';
import { focusOnMount } from '../../../shared/ui/focus';
import { Bullets, Columns, Panel } from '../../../shared/ui/layout';
import { Marquee } from '../../../shared/ui/marquee';
import { Tile, Tiles } from '../../../shared/ui/tiles';
import { useMessages } from '../messages';
import { RunWordChoices } from '../word-choices';
import { WordsSign } from '../words-sign';
import { playRanked } from './dealer';
import { RunButton } from './run-button';
import { endRun } from './run-store';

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
  const t = useMessages();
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
        {waiting && (
          <RunButton accent="pink" does={t.words.does.endRun} onClick={endRun}>
            {t.words.endRun}
          </RunButton>
        )}
        {!waiting && isRankable && <RankedButton onStart={playRanked} />}
      </Marquee>
      {/* Left out of the prerendered page, where none of it could be used yet. */}
      {!import.meta.env.SSR && <Choosing />}
    </>
  );
}

function Choosing(): ReactElement {
  const t = useMessages();
  return (
    <>
      <UpdateOffer />
      <WaitingScores
        boards={LEVELS.map((level) => ({ id: boardId.words(level), name: t.words.levels[level] }))}
      />
      <Columns>
        <Panel heading={t.words.choose}>
          <RunWordChoices />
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
