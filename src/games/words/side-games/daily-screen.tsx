import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useState, useSyncExternalStore, type ReactElement } from 'react';
import type { Day } from '@/engine/day';
import { chooseHint } from '@/engine/rounds/hints';
import { dealtAs, wordTurn, type DealtWord } from '@/engine/rounds/turn';
import { dayToOpen, entryOfDay, streakOn } from '@/engine/words/daily';
import { noonOf, today, watchDate } from '@/shared/browser/calendar';
import { useFormats } from '@/shared/i18n/formats';
import { Stat } from '@/shared/play/status-bar';
import { useSettings, wordLanguageOf } from '@/shared/settings/settings';
import { CopyButton } from '@/shared/sharing/copy-button';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { ShareButton } from '@/shared/sharing/share';
import { Button } from '@/shared/ui/button';
import { listQuery } from '../lists/word-source';
import { NoWord } from '../no-word';
import { SideScreen, SideTurn, squaresOf } from './side-game';
import { dailyStore } from './single-word-stores';

export function DailyScreen(): ReactElement {
  const { t } = useLingui();
  const { formatDate } = useFormats();
  const now = useSyncExternalStore(watchDate, today);
  const turns = dailyStore.useAll();
  const [opened, open] = useState(() => dayToOpen(now, turns));
  const begun = turns.find((turn) => turn.day === opened);
  // Midnight does not take away a word that has been begun.
  if (!begun && opened !== now) open(now);

  const language = useSettings(wordLanguageOf);
  const list = useQuery(listQuery(`${language}/daily`));
  const entry = list.data && entryOfDay(list.data, opened);
  const secret = entry && { word: entry.word, hint: chooseHint(entry, opened), language };
  const dealt = begun?.dealt ?? (secret && dealtAs('daily', secret));
  const streak = streakOn(opened, turns);

  return (
    <SideScreen
      title={opened === now - 1 ? t`Yesterday’s word` : t`Daily word`}
      rules={[
        t`Everyone gets the same word today. You have 10 misses and no clock.`,
        t`Solve it day after day to build a streak.`,
      ]}
      action={
        opened !== now &&
        begun &&
        !wordTurn.view(begun).outcome && <Button onClick={() => open(now)}>{t`Today`}</Button>
      }
      stats={
        <>
          <Stat look="words" label={t`Date`} value={formatDate(noonOf(opened))} />
          <Stat look="lively" label={t`Streak`} value={streak} />
        </>
      }
    >
      {dealt ? (
        <DailyRound
          key={opened}
          day={opened}
          dealt={dealt}
          streak={streak}
          now={now}
          onNewDay={() => open(now)}
        />
      ) : (
        list.isError && <NoWord onRetry={() => void list.refetch()} />
      )}
    </SideScreen>
  );
}

interface DailyRoundProps {
  day: Day;
  dealt: DealtWord;
  streak: number;
  now: Day;
  onNewDay: () => void;
}

function DailyRound({ day, dealt, streak, now, onNewDay }: DailyRoundProps): ReactElement {
  const { t } = useLingui();
  const { formatDate } = useFormats();
  const [turn, guess] = dailyStore.useTurn({ day, dealt });
  const won = wordTurn.view(turn).outcome === 'won';
  const heading = won
    ? t`Neon Recess, ${{ day: formatDate(noonOf(day)) }}: solved! ${plural(streak, { one: '# day', other: '# days' })} in a row.`
    : t`Neon Recess, ${{ day: formatDate(noonOf(day)) }}: it got away.`;
  const text = `${heading}\n${squaresOf(turn)}\n${useSiteAddress()}daily`;
  return (
    <SideTurn
      turn={turn}
      onGuess={guess}
      remark={now === day && <p>{t`A new word comes at midnight.`}</p>}
    >
      {now !== day && (
        <Button look="primary" accent="green" onClick={onNewDay}>
          {t`Play today’s word`}
        </Button>
      )}
      <ShareButton text={text} />
      <CopyButton label={t`Copy result`} text={text} />
    </SideTurn>
  );
}
