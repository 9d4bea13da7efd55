import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Redirect } from 'wouter';
import { MAX_STARS } from '@/engine/wake-up/lesson-view';
import { isSecondTerm, LAST_LEVEL, SECOND_TERM_IDS } from '@/engine/wake-up/level-ids';
import { isPassed, starsOfLevels, useBests } from '@/records/wake-up/progress';
import { Avatar } from '@/shared/avatars/avatar';
import { useOwnAvatar } from '@/shared/avatars/own-avatar';
import { Pieces } from '@/shared/avatars/shapes';
import { StudentArt } from '@/shared/avatars/student-art';
import { STUDENTS } from '@/shared/avatars/students';
import { HATS } from '@/shared/avatars/wardrobe';
import { ResultPanel } from '@/shared/play/result-panel';
import { Screen } from '@/shared/screen/screen';
import { playSound } from '@/shared/sound/sound';
import { Button, ButtonLink } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Panel, Row } from '@/shared/ui/layout';
import { RoomFrame } from '../classroom/room-frame';
import { FIELD } from './places/field';
import { Scenery } from './scenery';
import styles from './summer-screen.module.css';

const PICTURE_LABELS = {
  dozing: msg`The class is out on the field in party hats. The teacher has fallen asleep.`,
  woken: msg`The teacher wakes up beaming, and the whole class cheers.`,
};

const ALL_STARS = SECOND_TERM_IDS.length * MAX_STARS;
const PARTY_HAT = <Pieces of={HATS.party} />;

/** The end of the second term. For once, it is the teacher who has to be woken. */
export function SummerScreen(): ReactElement {
  const { t } = useLingui();
  const summerComments = [
    t`“I was only resting my eyes! You got the whole class to summer. Off you go and enjoy it.”`,
    t`“I was only resting my eyes! A sharp mind and a fine paper plane. I saw every one, you know.”`,
    t`“I was only resting my eyes! Top marks in every lesson. Next year, you can teach and I will nap.”`,
  ];
  const bests = useBests();
  const code = useOwnAvatar();
  const [woken, setWoken] = useState(false);
  if (!isPassed(LAST_LEVEL, bests)) return <Redirect replace to={`/wake-up/${LAST_LEVEL}`} />;

  const stars = starsOfLevels(bests.filter(({ levelId }) => isSecondTerm(levelId)));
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
    <ResultPanel outcome="won" title={t`Your report`}>
      <strong>{t`${{ earned: stars }} of ${plural({ stars: ALL_STARS }, { one: '# star', other: '# stars' })}`}</strong>
      <p>{summerComments[stars === ALL_STARS ? 2 : stars >= ALL_STARS / 2 ? 1 : 0]}</p>
      <Row>
        <ButtonLink look="primary" accent="green" to="/me/looks">
          {t`Your student`}
        </ButtonLink>
        <ButtonLink to="/wake-up">{t`Levels`}</ButtonLink>
      </Row>
    </ResultPanel>
  ) : (
    <Panel centred accent="yellow" heading={t`Shh…`}>
      <p id="summer-story">{t`The last bell has rung, and you kept everyone awake. Well, nearly everyone.`}</p>
      <Button
        look="big"
        icon="bell"
        aria-describedby="summer-story"
        ref={focusOnMount}
        onClick={wake}
      >
        {t`Hey! Wake up!`}
      </Button>
    </Panel>
  );

  return (
    <Screen title={t`The last day`} accent="yellow" back="/wake-up" layout="game">
      <RoomFrame className={styles.room} moment={null} panel={panel}>
        <Scenery place={FIELD} pose={woken ? 'pleased' : 'dozing'} />
        <div className={styles.grass} style={{ '--floor': FIELD.floor }}>
          <div
            className={styles.class}
            role="img"
            aria-label={t(PICTURE_LABELS[woken ? 'woken' : 'dozing'])}
            data-cheering={woken}
          >
            {classmates.slice(0, -1)}
            <div className={styles.you}>
              <Avatar code={code} look={look} />
            </div>
            {classmates.at(-1)}
          </div>
        </div>
      </RoomFrame>
    </Screen>
  );
}
