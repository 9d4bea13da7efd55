import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { boardId } from '@/engine/ranking';
import { LEVELS } from '@/engine/settings';
import { wordsRun, type Run } from '@/engine/words/run';
import { RankedButton } from '@/shared/scores/ranked-button';
import { WaitingScores } from '@/shared/scores/waiting-scores';
import { UpdateOffer } from '@/shared/screen/update-offer';
import { LEVEL_NAMES } from '@/shared/settings/level-names';
import { useSettings } from '@/shared/settings/settings';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Bullets, Columns, Panel } from '@/shared/ui/layout';
import { Marquee } from '@/shared/ui/marquee';
import { Tile, Tiles } from '@/shared/ui/tiles';
import { RunWordChoices } from '../word-choices';
import { WORDS_RULES } from '../words-rules';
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
] as const;

interface LobbyProps {
  waiting: Run | null;
  busy: boolean;
  onPlay: () => void;
}

export function Lobby({ waiting, busy, onPlay }: LobbyProps): ReactElement {
  const { t } = useLingui();
  const totals = waiting && wordsRun.view(waiting);
  const isRankable = useSettings(({ ownWords, noClock }) => !ownWords && !noClock);
  return (
    <>
      <Marquee
        sign={<WordsSign />}
        title={t`Words`}
        tagline={
          totals
            ? t`Your run is waiting: ${plural({ words: totals.solved }, { one: '# word', other: '# words' })} and ${plural({ points: totals.score }, { one: '# point', other: '# points' })}.`
            : t`Guess the word before the clock runs out.`
        }
      >
        <Button
          look="big"
          icon="play"
          data-early
          ref={focusOnMount}
          aria-disabled={busy}
          onClick={onPlay}
        >
          {waiting ? t`Continue` : t`Play`}
        </Button>
        {waiting && (
          <RunButton accent="pink" does={t`Stop and score`} onClick={endRun}>
            {t`End run`}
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
  const { t } = useLingui();
  const wordsMore = {
    daily: { title: t`Daily word`, detail: t`One word for everyone, once a day.` },
    challenge: { title: t`Challenge a friend`, detail: t`Send a word in a link.` },
    teams: { title: t`Teams`, detail: t`Take turns on one screen.` },
    rooms: { title: t`Rooms`, detail: t`Race the class, each on a phone.` },
    packs: { title: t`Word packs`, detail: t`Play and share your own lists.` },
    notebook: { title: t`Notebook`, detail: t`The words that got away.` },
  };
  return (
    <>
      <UpdateOffer />
      <WaitingScores
        boards={LEVELS.map((level) => ({ id: boardId.words(level), name: t(LEVEL_NAMES[level]) }))}
      />
      <Columns>
        <Panel heading={t`Choose your words`}>
          <RunWordChoices />
        </Panel>
        <Tiles>
          {MORE.map(({ name, ...look }) => (
            <Tile key={name} to={`/${name}`} {...look} {...wordsMore[name]} />
          ))}
        </Tiles>
      </Columns>
      <Panel heading={t`How to play`}>
        <Bullets items={WORDS_RULES.map((line) => t(line))} />
      </Panel>
    </>
  );
}
