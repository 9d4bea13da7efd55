import type { Recall, Review } from '../practice';
import { verdictOf, type Question, type QuestionKind } from './questions';

/** How well one person's name is remembered. */
export interface Memory extends Review {
  personId: string;
}

/** The practice history of the class with this id. */
export interface Practice {
  id: string;
  memories: Memory[];
}

/** A face is picked until it has been got right, and from then on the name is typed. */
export function kindFor(memory: Memory | undefined): QuestionKind {
  return !memory || memory.missed ? 'pick' : 'type';
}

/** Only a name typed from nothing counts in full. */
export function recallOf(question: Question): Recall {
  const verdict = verdictOf(question);
  if (verdict === 'wrong') return 'missed';
  return verdict === 'right' && question.kind === 'type' ? 'unaided' : 'helped';
}

export function byPerson(memories: readonly Memory[]): Map<string, Memory> {
  return new Map(memories.map((memory) => [memory.personId, memory]));
}
