import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { reviewsByWord, wordsToPractise } from '@/engine/study/pack-study';
import type { StudyWay } from '@/engine/study/study';
import { useReviews } from '@/records/packs/progress';
import { useFormats } from '@/shared/i18n/formats';
import { Button, ButtonLink } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Middle, Panel, Row } from '@/shared/ui/layout';
import { whyNot } from '../why-not';
import type { Learnable } from '../with-pack';

interface NothingToAskProps {
  pack: Learnable;
  way: StudyWay;
  onAnyway: (words?: string[]) => void;
}

/** The pack does not suit this way to play, or Practice has nothing that is due. */
export function NothingToAsk({ pack, way, onAnyway }: NothingToAskProps): ReactElement {
  const { t, i18n } = useLingui();
  const { formatDate } = useFormats();
  const reviews = useReviews(pack.id);
  const reason = whyNot(pack, way, i18n);
  const soonest = wordsToPractise(pack, reviews, Infinity);
  const dueAt = reviewsByWord(reviews).get(soonest[0] ?? '')?.dueAt;
  return (
    <Middle>
      <Panel centred accent="cyan" heading={reason ? pack.name : t`All done for today`}>
        <p>{reason ?? (dueAt && t`The next words are due on ${{ date: formatDate(dueAt) }}.`)}</p>
        <Row>
          <ButtonLink look="primary" ref={focusOnMount} to={`/learn/${pack.id}`}>
            {t`Back to the pack`}
          </ButtonLink>
          {!reason && <Button onClick={() => onAnyway(soonest)}>{t`Practise anyway`}</Button>}
        </Row>
      </Panel>
    </Middle>
  );
}
