import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { QUESTION_KINDS } from '@/engine/questions/kinds';
import { boardOf } from './boards';

const TITLES = new Map([
  ...QUESTION_KINDS.map((kind) => [kind, boardOf(kind).title] as const),
  ...Object.entries({ mix: msg`A mix`, together: msg`Hey! Wake Up!`, 'wake-up': msg`Wake Up` }),
]);

/** For any way to play that a report may name. */
export function useWayNames(): (way: string) => string {
  const { t } = useLingui();
  return (way) => {
    const title = TITLES.get(way);
    return title ? t(title) : way;
  };
}
