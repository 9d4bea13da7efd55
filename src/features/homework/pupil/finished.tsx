import { useEffect, type ReactElement } from 'react';
import { cardOf } from '../../../engine/words/cards';
import type { Given, Go } from '../../../games/words/homework/pupil-work-save';
import { useMessages as useLearnMessages } from '../../../games/words/learn/messages';
import { WordChips } from '../../../games/words/learn/word-chips';
import { Stat, Stats } from '../../../shared/play/status-bar';
import { tallyOf } from '../../../shared/reports/marks';
import { Screen } from '../../../shared/screen/screen';
import { ButtonLink } from '../../../shared/ui/button';
import { Panel, Row } from '../../../shared/ui/layout';
import { useMessages } from '../messages';
import { HandIn } from './hand-in';
import { marksIn, sealGo } from './pupil-work';

interface FinishedProps {
  given: Given;
  go: Go;
  back: string;
}

export function Finished({ given, go, back }: FinishedProps): ReactElement {
  const { homework: t, common } = useMessages();
  const { learn } = useLearnMessages();
  useEffect(() => void (go.sealed ?? sealGo(given, go)), [given, go]);
  const { title, list, ways } = given.assignment;
  const marks = marksIn(given, go);
  const missed = list.entries.filter((_, at) =>
    marks.some((way) => (way[at]?.grade ?? 'first') !== 'first'),
  );
  return (
    <Screen title={title} accent="orange" back={back} layout="narrow">
      {go.sealed && <HandIn {...{ given, go }} sealed={go.sealed} />}
      <Panel centred accent="green" heading={t.wellDone} data-testid="summary">
        <p>
          <b>{go.name}</b>
        </p>
        <h3>{learn.firstTime}</h3>
        <Stats>
          {ways.map((way, at) => {
            const { right, asked } = tallyOf(marks[at] ?? []);
            return (
              <Stat key={way} label={learn.ways[way].title} value={common.outOf(right, asked)} />
            );
          })}
        </Stats>
        {missed.length > 0 && (
          <>
            <h3>{learn.stillToLearn}</h3>
            <WordChips words={missed.map((entry) => cardOf(list, entry))} />
          </>
        )}
        <Row>
          <ButtonLink icon="retry" to={back}>
            {t.anotherGo}
          </ButtonLink>
        </Row>
      </Panel>
    </Screen>
  );
}
