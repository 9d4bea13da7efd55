import { useState, type ReactElement } from 'react';
import { Redirect } from 'wouter';
import { MAX_STARS } from '../../../engine/wake-up/lesson-view';
import { isSecondTerm, LAST_LEVEL, SECOND_TERM_IDS } from '../../../engine/wake-up/level-ids';
import { Avatar } from '../../../shared/avatars/avatar';
import { useOwnAvatar } from '../../../shared/avatars/own-avatar';
import { Pieces } from '../../../shared/avatars/shapes';
import { StudentArt } from '../../../shared/avatars/student-art';
import { STUDENTS } from '../../../shared/avatars/students';
import { HATS } from '../../../shared/avatars/wardrobe';
import { ResultPanel } from '../../../shared/play/result-panel';
import { Screen } from '../../../shared/screen/screen';
import { playSound } from '../../../shared/sound/sound';
import { Button, ButtonLink } from '../../../shared/ui/button';
import { focusOnMount } from '../../../shared/ui/focus';
import { Panel, Row } from '../../../shared/ui/layout';
import { isPassed, starsIn, useBests } from '../progress';
import { Stage } from '../stage';
import { useMessages } from './messages';
import { FIELD } from './places/field';
import { Scenery } from './scenery';
import styles from './summer-screen.module.css';

const ALL_STARS = SECOND_TERM_IDS.length * MAX_STARS;
const PARTY_HAT = <Pieces of={HATS.party} />;

/** The end of the second term. For once, it is the teacher who has to be woken. */
export function SummerScreen(): ReactElement {
  const { common, wakeUp, secondTerm } = useMessages();
  const t = secondTerm.summer;
  const bests = useBests();
  const code = useOwnAvatar();
  const [woken, setWoken] = useState(false);
  if (!isPassed(LAST_LEVEL, bests)) return <Redirect replace to={`/wake-up/${LAST_LEVEL}`} />;

  const stars = starsIn(bests.filter(({ levelId }) => isSecondTerm(levelId)));
  const look = woken ? 0 : 1;
  const classmates = STUDENTS.map((student, who) => (
    <div key={who} style={{ '--turn': who }}>
      <StudentArt student={student} look={look} wears={PARTY_HAT} has={FIELD.onDesks} />
    </div>
  ));

  function wake(): void {
    playSound('win');
    setWoken(true);
  }

  const panel = woken ? (
    <ResultPanel outcome="won" title={t.report}>
      <strong>{common.stars(stars, ALL_STARS)}</strong>
      <p>{t.comments[stars === ALL_STARS ? 2 : stars >= ALL_STARS / 2 ? 1 : 0]}</p>
      <Row>
        <ButtonLink look="primary" accent="green" to="/wake-up/you">
          {wakeUp.yourStudent}
        </ButtonLink>
        <ButtonLink to="/wake-up">{wakeUp.levels}</ButtonLink>
      </Row>
    </ResultPanel>
  ) : (
    <Panel centred accent="yellow" heading={t.dozing}>
      <p id="summer-story">{t.story}</p>
      <Button
        look="big"
        icon="bell"
        aria-describedby="summer-story"
        ref={focusOnMount}
        onClick={wake}
      >
        {t.wake}
      </Button>
    </Panel>
  );

  return (
    <Screen title={wakeUp.lastDay} accent="yellow" back="/wake-up" layout="game">
      <Stage className={styles.room} moment={null} panel={panel}>
        <Scenery place={FIELD} pose={woken ? 'pleased' : 'dozing'} />
        <div className={styles.grass} style={{ '--floor': FIELD.floor }}>
          <div
            className={styles.class}
            role="img"
            aria-label={t.picture[woken ? 'woken' : 'dozing']}
            data-cheering={woken}
          >
            {classmates.slice(0, -1)}
            <div className={styles.you}>
              <Avatar code={code} look={look} />
            </div>
            {classmates.at(-1)}
          </div>
        </div>
      </Stage>
    </Screen>
  );
}
