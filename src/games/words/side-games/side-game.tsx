import type { ReactElement, ReactNode } from 'react';
import { hangman } from '../../engine/hangman';
import type { Turn } from '../../engine/turn';
import { useMessages } from '../../i18n/messages';
import { Bullets, Row } from '../../ui/layout';
import { ResultPanel } from '../../ui/result-panel';
import { StatusBar } from '../../ui/status-bar';
import { Hangman, hintFor } from '../../widgets/hangman';
import { Meaning } from '../../widgets/meaning';
import { Screen } from '../../widgets/screen';
import { HangmanSettings } from '../../widgets/shared-settings';
import { SoundSwitch } from '../../widgets/sound-switches';

interface SideScreenProps {
  title: string;
  rules: string[];
  stats: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

/** The frame of the games beside the run: the daily word, a challenge and teams. */
export function SideScreen({
  title,
  rules,
  stats,
  action,
  children,
}: SideScreenProps): ReactElement {
  return (
    <Screen
      title={title}
      accent="cyan"
      back="/words"
      layout="game"
      menu={{ help: <Bullets items={rules} />, settings: <HangmanSettings /> }}
      status={
        <StatusBar controls={<SoundSwitch />} action={action}>
          {stats}
        </StatusBar>
      }
    >
      {children}
    </Screen>
  );
}

interface SideTurnProps {
  turn: Turn;
  onGuess: (letter: string) => void;
  /** What is said after the word's meaning. */
  remark?: ReactNode;
  /** The buttons that follow the round. */
  children: ReactNode;
}

export function SideTurn({
  turn: { dealt, round },
  onGuess,
  remark,
  children,
}: SideTurnProps): ReactElement {
  const t = useMessages();
  const view = hangman.view(round);
  const result = view.outcome && (
    <ResultPanel
      outcome={view.outcome}
      title={t.words.endings[view.outcome === 'won' ? 'solved' : 'unsolved']}
    >
      <Meaning {...dealt} />
      {remark}
      <Row>{children}</Row>
    </ResultPanel>
  );
  return <Hangman view={view} onGuess={onGuess} hint={hintFor(dealt, t)} result={result} />;
}

/** One square for each guess. It tells how a round went, and nothing of its word. */
export function squaresOf({ round }: Turn): string {
  return hangman
    .view(round)
    .guesses.map(({ right }) => (right ? '🟩' : '❌'))
    .join('');
}
