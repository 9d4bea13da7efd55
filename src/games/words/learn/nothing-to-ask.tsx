import type { ReactElement } from 'react';
import { reviewsByWord, wordsToPractise } from '../../../engine/words/pack-study';
import type { StudyWay } from '../../../engine/words/study';
import { Button, ButtonLink } from '../../../shared/ui/button';
import { focusOnMount } from '../../../shared/ui/focus';
import { Middle, Panel, Row } from '../../../shared/ui/layout';
import { useMessages } from './messages';
import { useReviews } from './progress';
import { whyNot } from './why-not';
import type { Learnable } from './with-pack';

interface NothingToAskProps {
  pack: Learnable;
  way: StudyWay;
  onAnyway: (words?: string[]) => void;
}

/** The pack does not suit this way to play, or Practice has nothing that is due. */
export function NothingToAsk({ pack, way, onAnyway }: NothingToAskProps): ReactElement {
  const t = useMessages();
  const reviews = useReviews(pack.id);
  const reason = whyNot(pack, way, t);
  const soonest = wordsToPractise(pack, reviews, Infinity);
  const dueAt = reviewsByWord(reviews).get(soonest[0] ?? '')?.dueAt;
  return (
    <Middle>
      <Panel centred accent="cyan" heading={reason ? pack.name : t.learn.nothingDue}>
        <p>{reason ?? (dueAt && t.learn.nextDue(t.common.date(dueAt)))}</p>
        <Row>
          <ButtonLink look="primary" ref={focusOnMount} to={`/learn/${pack.id}`}>
            {t.learn.backToPack}
          </ButtonLink>
          {!reason && <Button onClick={() => onAnyway(soonest)}>{t.learn.practiseAnyway}</Button>}
        </Row>
      </Panel>
    </Middle>
  );
}
