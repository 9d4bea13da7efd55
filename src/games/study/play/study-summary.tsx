import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { entryKey } from '@/engine/study/cards';
import type { PackStudy } from '@/engine/study/pack-study';
import { missedIn, outcomesOf, study } from '@/engine/study/study';
import { Rewards } from '@/records/stars/rewards';
import { Ending } from '@/shared/classroom/ending';
import { LeadButton, ResultPanel } from '@/shared/play/result-panel';
import { Stat, Stats } from '@/shared/play/status-bar';
import { StillToLearn } from '@/shared/questions/word-chips';
import type { SignId } from '@/shared/signs/sign-ids';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Row } from '@/shared/ui/layout';
import type { Learnable } from '../with-pack';

interface StudySummaryProps {
  game: PackStudy;
  pack: Learnable;
  sign: SignId;
  /** With no words, it takes those that come next. */
  onBegin: (words?: string[]) => void;
}

export function StudySummary({ game, pack, sign, onBegin }: StudySummaryProps): ReactElement {
  const { t } = useLingui();
  const missed = missedIn(outcomesOf(game));
  const toPractise = missed.filter((word) => pack.entries.some((one) => entryKey(one) === word));
  const Again = toPractise.length > 0 ? Button : LeadButton;
  const again =
    game.way === 'practice' ? t`Keep practising` : game.next > 0 ? t`Next words` : t`Play again`;
  const [total, { score }] = [game.cards.length, study.view(game)];
  return (
    <Ending sign={sign} supports={pack.supports}>
      <ResultPanel outcome="won" title={missed.length > 0 ? t`You did it!` : t`Every word right!`}>
        <Stats>
          <Stat
            label={t({ context: 'heading of a score', message: `Right first time` })}
            value={`${total - missed.length} / ${total}`}
          />
          <Stat label={t`Score`} value={score} />
        </Stats>
        <Rewards withWall />
        <StillToLearn cards={game.cards} missed={missed} />
        <Row>
          {toPractise.length > 0 && (
            <LeadButton
              icon="retry"
              onClick={() => onBegin(toPractise)}
            >{t`Practise those`}</LeadButton>
          )}
          <Again onClick={() => onBegin()}>{again}</Again>
          <ButtonLink accent="violet" to={`/learn/${pack.id}`}>{t`Back to the pack`}</ButtonLink>
        </Row>
      </ResultPanel>
    </Ending>
  );
}
