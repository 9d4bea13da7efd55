import { useLingui } from '@lingui/react/macro';

/** For any way to play that a report may name. */
export function useWayNames(): (way: string) => string {
  const { t } = useLingui();
  const names: Partial<Record<string, string>> = {
    spell: t`Spell`,
    unscramble: t`Unscramble`,
    match: t`Match`,
    hangman: t({ context: 'with words', message: `Hangman` }),
    pick: t`Pick of four`,
    mix: t`A mix`,
    together: t`Hey! Wake Up!`,
  };
  return (way) => names[way] ?? way;
}
