import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import type { Tally } from '@/engine/classmates/class-game';
import { Rewards } from '@/records/stars/rewards';
import { LeadButton, ResultPanel } from '@/shared/play/result-panel';
import { Stat, Stats } from '@/shared/play/status-bar';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Middle, Row } from '@/shared/ui/layout';

interface SummaryProps {
  all: Tally;
  firstTries?: Tally;
  lead: { label: string; onPress: () => void };
  /** Null if nobody was missed. */
  onReplay: (() => void) | null;
  /** The route of the class. */
  back?: string;
  children: ReactNode;
}

const shown = ({ won, played }: Tally): string => `${won} / ${played}`;

/** The end of a game or a practice. */
export function Summary(props: SummaryProps): ReactElement {
  const { t } = useLingui();
  const { all, firstTries, lead, onReplay, back, children } = props;
  return (
    <Middle>
      <ResultPanel withStudent outcome={all.won > 0 ? 'won' : 'lost'} title={t`Class dismissed!`}>
        <Stats>
          <Stat label={t`Rounds won`} value={shown(all)} />
          {firstTries && <Stat label={t`On the first try`} value={shown(firstTries)} />}
        </Stats>
        <Rewards />
        {children}
        <Row>
          <LeadButton onClick={lead.onPress}>{lead.label}</LeadButton>
          {onReplay && (
            <Button accent="orange" onClick={onReplay}>{t`Replay the ones I missed`}</Button>
          )}
          {back && <ButtonLink accent="violet" to={back}>{t`Back to the class`}</ButtonLink>}
        </Row>
      </ResultPanel>
    </Middle>
  );
}
