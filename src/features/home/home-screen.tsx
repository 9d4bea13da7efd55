import type { ReactElement } from 'react';
import { isUnderWay } from '../../engine/words-run';
import { classGamesFormat } from '../../formats/class-games-save';
import { pausedLevel, wakeUpFormat } from '../../formats/wake-up-save';
import { wordsFormat } from '../../formats/words-save';
import { useCoreMessages } from '../../i18n/core-messages';
import { savedStore } from '../../state/saved-store';
import { IconLink } from '../../ui/button';
import { ClassmatesSign } from '../../ui/signs/classmates-sign';
import { WakeUpSign } from '../../ui/signs/wake-up-sign';
import { WordsSign } from '../../ui/signs/words-sign';
import { useArrival } from '../../widgets/arrival';
import { FullScreenButton } from '../../widgets/full-screen-button';
import { Menu } from '../../widgets/menu';
import { Notices } from '../../widgets/notices';
import { SoundSwitch } from '../../widgets/sound-switches';
import { UpdateOffer } from '../../widgets/update-offer';
import { WaitingScores } from '../../widgets/waiting-scores';
import { Cabinet } from './cabinet';
import styles from './home-screen.module.css';

export function HomeScreen(): ReactElement {
  const t = useCoreMessages();
  const heading = useArrival(null);
  const words = savedStore(wordsFormat).use();
  const classmates = savedStore(classGamesFormat).use();
  const wakeUp = savedStore(wakeUpFormat).use();
  const level = pausedLevel(wakeUp);
  const classGame = classmates.games.findLast(({ finished }) => !finished);

  return (
    <div className={styles.home}>
      <header>
        <div className={styles.tools}>
          <IconLink to="/leaderboard" icon="trophy" label={t.scores.title} />
          <SoundSwitch />
          <FullScreenButton />
          <Menu />
        </div>
        <h1 ref={heading} tabIndex={-1} className={styles.title} translate="no">
          {t.site.name.split(' ').map((word) => (
            <span key={word}>{word} </span>
          ))}
        </h1>
        <p className={styles.tagline}>{t.site.tagline}</p>
      </header>
      <main>
        <Notices />
        <UpdateOffer />
        <WaitingScores />
        <div className={styles.cabinets}>
          <Cabinet
            to="/words"
            accent="cyan"
            sign={<WordsSign />}
            text={t.words}
            best={words.best}
            waitingAt={isUnderWay(words.run) ? '/words' : null}
          />
          <Cabinet
            to="/classmates"
            accent="pink"
            sign={<ClassmatesSign />}
            text={t.site.games.classmates}
            best={classmates.best}
            waitingAt={classGame ? `/classmates/${classGame.classId}/${classGame.mode}` : null}
          />
          <Cabinet
            to="/wake-up"
            accent="yellow"
            sign={<WakeUpSign />}
            text={t.site.games.wakeUp}
            best={Math.max(
              0,
              ...wakeUp.bests.filter(({ stars }) => stars > 0).map(({ result }) => result),
            )}
            waitingAt={level && `/wake-up/${level}`}
          />
        </div>
      </main>
    </div>
  );
}
