import type { REFUSAL_TEXTS } from './refusal-texts';

/** Every reason for which a file, a link or a box is turned down. */
export type RefusalReason = keyof typeof REFUSAL_TEXTS;

/** Thrown by readers for input that they understand well enough to turn down. */
export class Refusal extends Error {
  constructor(readonly reason: RefusalReason) {
    super(reason);
  }
}

export function reasonFor(error: unknown, otherwise: RefusalReason): RefusalReason {
  return error instanceof Refusal ? error.reason : otherwise;
}
