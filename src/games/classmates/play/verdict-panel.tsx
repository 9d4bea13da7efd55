import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { shownName, type Person } from '@/engine/people/people';
import type { Verdict } from '@/engine/rounds/typed';
import { LeadButton, ResultPanel } from '@/shared/play/result-panel';
import { Row } from '@/shared/ui/layout';
import { PlayVoice } from '../voices/play-voice';

const VERDICTS = {
  right: msg`That’s right!`,
  close: msg`Close enough!`,
  wrong: msg`Not this time`,
};

interface VerdictPanelProps {
  verdict: Verdict;
  person: Person;
  memo: string;
  onNext: () => void;
}

export function VerdictPanel({ verdict, person, memo, onNext }: VerdictPanelProps): ReactElement {
  const { t } = useLingui();
  return (
    <ResultPanel
      withStudent
      outcome={verdict === 'wrong' ? 'lost' : 'won'}
      title={t(VERDICTS[verdict])}
    >
      <p id="verdict-name">
        <b>{t`This is ${{ name: shownName(person) }}.`}</b>{' '}
        {person.note && t`Say it: ${{ note: person.note }}`} {memo && <i>{memo}</i>}
      </p>
      <Row>
        {person.nameVoiceId && <PlayVoice autoPlay voice="nameVoiceId" id={person.nameVoiceId} />}
        <LeadButton
          icon="next"
          aria-describedby="verdict-name"
          onClick={onNext}
        >{t`Next`}</LeadButton>
      </Row>
    </ResultPanel>
  );
}
