import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { isWordLanguage } from '@/engine/languages';
import { isUnderWay } from '@/engine/words/run';
import { ClassmatesSign } from '@/games/classmates/classmates-sign';
import { classGamesFormat } from '@/games/classmates/play/class-games-save';
import { isUnfinished, studiesFormat, studyKey } from '@/games/study/studies-save';
import { WakeUpSign } from '@/games/wake-up/wake-up-sign';
import { dealNext } from '@/games/words/run/dealer';
import { wordsFormat } from '@/games/words/run/words-save';
import { teamsFormat } from '@/games/words/side-games/side-games-save';
import { WordsSign } from '@/games/words/words-sign';
import { mayHaveRecords } from '@/records/document/records';
import { useMustAskWho } from '@/records/pupils/current-pupil';
import { clearResult, nextLevel, useBests, usePausedLevel } from '@/records/wake-up/progress';
import { hasServer } from '@/shared/browser/server';
import { WaitingScores } from '@/shared/scores/waiting-scores';
import { FullScreenButton } from '@/shared/screen/full-screen-button';
import { LanguageButton } from '@/shared/screen/language-button';
import { lazyPart } from '@/shared/screen/lazy';
import { Menu } from '@/shared/screen/menu';
import { Notices } from '@/shared/screen/notices';
import { usePageHeading } from '@/shared/screen/page-heading';
import { UpdateOffer } from '@/shared/screen/update-offer';
import { SoundSwitch } from '@/shared/sound/sound-switch';
import { savedStore } from '@/shared/storage/saved-store';
import { BadgeLink } from '@/shared/ui/badge-link';
import { ButtonLink, IconLink } from '@/shared/ui/button';
import { GameCard } from './game-card';
import styles from './home-screen.module.css';

const PausedLesson = lazyPart(async () => (await import('./paused-lesson')).PausedLesson, {
  optional: true,
  prefetch: false,
});

const TodayLink = lazyPart(
  async () => (await import('@/games/classmates/practice/today-link')).TodayLink,
  { optional: true, prefetch: false },
);

/** If no word can be dealt, the start screen is there to try again from. */
const dealAtOnce = (): void => void dealNext().catch(() => null);

/** `own` is her student and what she has to do. A newcomer has none. */
export function HomeScreen({ own }: { own: ReactNode }): ReactElement {
  const { t, i18n } = useLingui();
  const heading = usePageHeading(null);
  const words = savedStore(wordsFormat).use();
  const teams = savedStore(teamsFormat).use();
  const { studies } = savedStore(studiesFormat).use();
  const classmates = savedStore(classGamesFormat).use();
  const [bests, level] = [useBests(), usePausedLevel()];
  // Until it is known who has picked up a shared device, the last child's games are not offered.
  const isUnknown = useMustAskWho();
  // A newcomer has none, so her class is the demo's, and the code for today's names is not fetched.
  const { data: hasRecords } = useQuery({
    queryKey: ['has-records'],
    queryFn: mayHaveRecords,
    staleTime: 0,
  });
  const study = studies.at(-1);
  const runAt = isUnderWay(words.run) ? '/words' : null;
  const teamsAt = teams.game && !teams.game.finished ? '/teams' : null;
  const studyAt = study && isUnfinished(study) ? `/learn/${studyKey(study)}` : null;
  const wordsAt = isUnknown ? teamsAt : (runAt ?? teamsAt ?? studyAt);
  const classGame = [...classmates.games].reverse().find(({ finished }) => !finished);

  return (
    <div className={styles.home} data-played={Boolean(own)}>
      <header>
        <div className={styles.tools}>
          <IconLink to="/leaderboard" icon="trophy" label={t`Leaderboard`} />
          <LanguageButton />
          <SoundSwitch />
          <FullScreenButton />
          <Menu />
        </div>
        <h1 ref={heading} tabIndex={-1} className={styles.title} translate="no">
          {t`Neon Recess`.split(' ').map((word) => (
            <span key={word}>{word} </span>
          ))}
        </h1>
        {!own && (
          <p className={styles.tagline}>
            {isWordLanguage(i18n.locale) ? (
              t`Three classroom games. No sign-up.`
            ) : (
              // Words would deal her English with English hints. This pack has hints in her language.
              <ButtonLink accent="green" icon="bulb" to="/learn/starter-first-words/practice">
                {t`Learn English words`}
              </ButtonLink>
            )}
          </p>
        )}
      </header>
      <main>
        <Notices />
        <UpdateOffer />
        <WaitingScores />
        {own && <div className={styles.own}>{own}</div>}
        <div className={styles.cabinets}>
          <GameCard
            to="/words"
            accent="cyan"
            sign={<WordsSign />}
            title={t`Words`}
            blurb={t`Guess the word before the clock runs out.`}
            best={words.best}
            waitingAt={wordsAt}
            onPlay={!isUnknown && wordsAt === runAt ? dealAtOnce : undefined}
          >
            {runAt && teamsAt && !isUnknown && (
              <BadgeLink to={teamsAt}>{t`Back to Teams`}</BadgeLink>
            )}
          </GameCard>
          <GameCard
            to="/classmates"
            accent="pink"
            sign={<ClassmatesSign />}
            title={t`Classmates`}
            blurb={t`See a face, guess the name. Learn your whole class.`}
            best={classmates.best}
            playAt={isUnknown || hasRecords ? undefined : '/classmates/demo/hangman'}
            waitingAt={
              classGame && !isUnknown ? `/classmates/${classGame.classId}/${classGame.mode}` : null
            }
          >
            {hasRecords && <TodayLink />}
          </GameCard>
          <GameCard
            to="/wake-up"
            accent="yellow"
            sign={<WakeUpSign />}
            title={t`Hey! Wake Up!`}
            blurb={t`Keep the class awake until the teacher turns round.`}
            best={Math.max(0, ...bests.map(({ stars, result }) => (stars > 0 ? result : 0)))}
            playAt={isUnknown ? undefined : `/wake-up/${nextLevel(bests)}`}
            onPlay={clearResult}
            waitingAt={level && !isUnknown ? `/wake-up/${level}` : null}
          >
            {own && !level && !isUnknown && <PausedLesson />}
          </GameCard>
        </div>
        <div className={styles.school}>
          {hasServer && (
            <ButtonLink to="/join" icon="phone" accent="green">
              {t`Join`}
            </ButtonLink>
          )}
          <ButtonLink to="/teacher" icon="book" accent="orange">
            {t`For teachers`}
          </ButtonLink>
        </div>
      </main>
    </div>
  );
}
