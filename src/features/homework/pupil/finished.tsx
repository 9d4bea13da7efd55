import { useLingui } from '@lingui/react/macro';
import { useEffect, type ReactElement } from 'react';
import { cardOf, labelOf } from '@/engine/study/cards';
import { placedEntries } from '@/records/homework/homework-record';
import { tallyOf } from '@/records/results/marks';
import { Rewards } from '@/records/stars/rewards';
import { useSignOf } from '@/records/wall/wall';
import { Ending } from '@/shared/classroom/ending';
import { Stat, Stats } from '@/shared/play/status-bar';
import { WAY_DETAILS } from '@/shared/questions/boards';
import { WordChips } from '@/shared/questions/word-chips';
import { Screen } from '@/shared/screen/screen';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Message, Panel, Row } from '@/shared/ui/layout';
import styles from '../homework.module.css';
import { HandIn } from './hand-in';
import { marksIn, packIdOf, sealAttempt, type AttemptProps } from './pupil-work';

export function Finished({ homework, attempt, back }: AttemptProps): ReactElement {
  const { t } = useLingui();
  useEffect(
    () => void (attempt.sealed ?? attempt.isTrial ?? sealAttempt(homework, attempt)),
    [homework, attempt],
  );
  const { title, list, ways, supports } = homework.assignment;
  const marks = marksIn(attempt);
  const scores = marks.map(tallyOf).map(({ right, asked }) => `${right} / ${asked}`);
  const missed = placedEntries(homework.assignment)
    .filter(({ place = 0 }) => marks.some((way) => (way[place]?.grade ?? 'first') !== 'first'))
    .map(({ entry }) => ({ ...cardOf(list, entry), word: labelOf(entry) }));
  return (
    <Screen title={title} accent="orange" back={back}>
      <Ending sign={useSignOf(packIdOf(attempt) ?? homework.id)} supports={supports}>
        <Panel centred accent="green" heading={t`All done!`}>
          <p>
            <b>{attempt.name}</b>
            {homework.assignment.forWhom && ` · ${homework.assignment.forWhom}`}
          </p>
          {attempt.pupilId && <Rewards />}
          <div className={styles.ending}>
            <div>
              {attempt.sealed && <HandIn {...{ homework, attempt }} sealed={attempt.sealed} />}
              {attempt.isTrial && (
                <Message tone="warning">
                  <p>{t`This was your own trial, so it is not handed in.`}</p>
                  <Row>
                    <Button
                      onClick={() => sealAttempt(homework, attempt)}
                    >{t`Hand it in as ${{ name: attempt.name }}`}</Button>
                  </Row>
                </Message>
              )}
            </div>
            <div>
              <h3>{t({ context: 'heading of a score', message: `Right first time` })}</h3>
              <Stats>
                {ways.map((way, at) => (
                  <Stat key={way} label={t(WAY_DETAILS[way].title)} value={scores[at] ?? ''} />
                ))}
              </Stats>
              {missed.length > 0 && (
                <>
                  <h3>{t`Still to learn`}</h3>
                  <WordChips words={missed} />
                </>
              )}
              <Row>
                <ButtonLink icon="retry" to={back}>
                  {t`Another turn`}
                </ButtonLink>
                {attempt.pupilId && (
                  <ButtonLink icon="bulb" accent="pink" to="/me">{t`Your wall`}</ButtonLink>
                )}
              </Row>
            </div>
          </div>
        </Panel>
      </Ending>
    </Screen>
  );
}
