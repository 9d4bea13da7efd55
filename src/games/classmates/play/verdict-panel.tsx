import type { ReactElement } from 'react';
import { shownName, type Person } from '../../../engine/people/people';
import type { Verdict } from '../../../engine/rounds/typed';
import { ResultPanel } from '../../../shared/play/result-panel';
import { Button } from '../../../shared/ui/button';
import { useMessages } from '../messages';

interface VerdictPanelProps {
  verdict: Verdict;
  person: Person;
  memo: string;
  onNext: () => void;
}

export function VerdictPanel({ verdict, person, memo, onNext }: VerdictPanelProps): ReactElement {
  const t = useMessages().classmates;
  return (
    <ResultPanel outcome={verdict === 'wrong' ? 'lost' : 'won'} title={t.verdicts[verdict]}>
      <p id="verdict-name">
        <b>{t.thisIs(shownName(person))}</b> {person.note && t.sayIt(person.note)}{' '}
        {memo && <i>{memo}</i>}
      </p>
      <Button
        look="primary"
        accent="green"
        icon="next"
        data-primary
        aria-describedby="verdict-name"
        onClick={onNext}
      >
        {t.next}
      </Button>
    </ResultPanel>
  );
}
