import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { hangman } from '@/engine/rounds/hangman';
import type { Turn } from '@/engine/rounds/turn';
import { Hangman, hintFor } from '@/shared/hangman/hangman';
import { Meaning } from '@/shared/hangman/meaning';
import { OUTCOME_TITLES } from '@/shared/i18n/outcome-titles';
import { ResultPanel } from '@/shared/play/result-panel';
import { StatusBar } from '@/shared/play/status-bar';
import { Screen } from '@/shared/screen/screen';
import { HangmanSettings } from '@/shared/settings/setting-controls';
import { Row } from '@/shared/ui/layout';

interface SideScreenProps {
  title: string;
  rules: string[];
  stats: ReactNode;
  action?: ReactNode;
  settings?: ReactNode;
  children: ReactNode;
}

/** The frame of the games beside the run: the daily word, a challenge and teams. */
export function SideScreen({
  title,
  rules,
  stats,
  action,
  settings = <HangmanSettings />,
  children,
}: SideScreenProps): ReactElement {
  return (
    <Screen
      title={title}
      accent="cyan"
      back="/words"
      layout="game"
      menu={{ help: rules, settings }}
      status={<StatusBar action={action}>{stats}</StatusBar>}
    >
      {children}
    </Screen>
  );
}

interface SideTurnProps {
  turn: Turn;
  gentle?: boolean;
  onGuess: (letter: string) => void;
  /** What is said after the word's meaning. */
  remark?: ReactNode;
  /** The buttons that follow the round. */
  children: ReactNode;
}

export function SideTurn({
  turn: { dealt, round },
  onGuess,
  gentle,
  remark,
  children,
}: SideTurnProps): ReactElement {
  const { t, i18n } = useLingui();
  const view = hangman.view(round);
  const result = view.outcome && (
    <ResultPanel withStudent outcome={view.outcome} title={t(OUTCOME_TITLES[view.outcome])}>
      <Meaning {...dealt} />
      {remark}
      <Row>{children}</Row>
    </ResultPanel>
  );
  return <Hangman {...{ view, gentle, onGuess, result }} hint={hintFor(dealt, i18n)} />;
}

/** One square for each guess. It tells how a round went, and nothing of its word. */
export function squaresOf({ round }: Turn): string {
  return hangman
    .view(round)
    .guesses.map(({ right }) => (right ? '🟩' : '❌'))
    .join('');
}
