import type { Verdict } from '@/engine/rounds/typed';
import { useOnChange } from '@/shared/play/on-change';
import { playSound } from '@/shared/sound/sound';

/** Sounds each new answer, which `count` tells apart. There is no music, as words are spoken over it. */
export function useAnswerSound(count: number, right: boolean, streak = 0): void {
  useOnChange(count, () => {
    playSound(right ? 'right' : 'wrong');
    if (right) playSound('points', streak);
  });
}

export function useVerdictSound(verdict: Verdict | null, streak?: number): void {
  useAnswerSound(Number(verdict !== null), verdict !== 'wrong', streak);
}
