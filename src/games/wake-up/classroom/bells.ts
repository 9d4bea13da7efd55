import type { LessonView } from '@/engine/wake-up/lesson-view';
import { useOnChange } from '@/shared/play/on-change';
import { playSound } from '@/shared/sound/sound';

/** The sounds that begin and end every lesson. */
export function useBells(
  { countdown, outcome }: Pick<LessonView, 'countdown' | 'outcome'>,
  live: boolean,
): void {
  useOnChange(countdown, () => live && playSound(countdown === 0 ? 'bell' : 'tick'));
  useOnChange(outcome, () => outcome && playSound(outcome === 'won' ? 'win' : 'loss'));
}
