import { hasLettersToGuess } from '../letters';
import { judgeName } from '../people/name-match';
import { shownName, type Person } from '../people/people';
import type { Seed } from '../random';
import { hangman, type Round, type RoundView } from '../rounds/hangman';
import { pickOfFour, type PickOption } from '../rounds/pick';
import { typedAnswer, type Typed, type Verdict } from '../rounds/typed';

/** One way of asking who a person is: spell the name, type it, or pick the face that has it. */
export type FaceQuestion = { personId: string } & (
  { kind: 'spell'; round: Round } | ({ kind: 'type' } & Typed) | ({ kind: 'pick' } & PickOption)
);

export type FaceQuestionView = { personId: string; verdict: Verdict | null } & (
  { kind: 'spell'; round: RoundView } | Exclude<FaceQuestion, { kind: 'spell' }>
);

const ALPHABET = 'es';
const MISSES_ALLOWED = 6;

const typedName = typedAnswer<{ personId: string }, { given: string; everyone: readonly Person[] }>(
  ({ personId }, { given, everyone }) => {
    const person = everyone.find(({ id }) => id === personId);
    return person ? judgeName(given, person, everyone) : null;
  },
);

export function canSpell(person: Person): boolean {
  return hasLettersToGuess(shownName(person), ALPHABET);
}

/** Those whose face would be a wrong answer. A namesake's would not be. */
function decoysFor(person: Person, everyone: readonly Person[]): Person[] {
  const name = shownName(person);
  return everyone.filter((other) => other.photoId !== null && shownName(other) !== name);
}

export function canPickAmong(everyone: readonly Person[]): boolean {
  const first = everyone.find(({ photoId }) => photoId !== null);
  return first !== undefined && decoysFor(first, everyone).length > 0;
}

export function askFace(
  kind: FaceQuestion['kind'],
  person: Person,
  everyone: readonly Person[],
  seed: Seed,
): FaceQuestion {
  const personId = person.id;
  if (kind === 'type') return { kind, ...typedName.start({ personId }) };
  if (kind === 'spell') {
    const setup = { alphabet: ALPHABET, missesAllowed: MISSES_ALLOWED, timeMs: null } as const;
    return { kind, personId, round: hangman.start({ ...setup, answer: shownName(person) }) };
  }
  const decoys = decoysFor(person, everyone).map(({ id }) => id);
  const { options, picked } = pickOfFour.start({ answer: personId, decoys, seed });
  return { kind, personId, options, picked };
}

export function verdictOf(question: FaceQuestion): Verdict | null {
  if (question.kind === 'type') return question.verdict;
  if (question.kind === 'pick')
    return pickOfFour.view({ ...question, answer: question.personId }).verdict;
  const { outcome } = hangman.view(question.round);
  return outcome && (outcome === 'won' ? 'right' : 'wrong');
}

export function viewFaceQuestion(question: FaceQuestion): FaceQuestionView {
  const verdict = verdictOf(question);
  return question.kind === 'spell'
    ? { ...question, verdict, round: hangman.view(question.round) }
    : { ...question, verdict };
}

/** Returns the question unchanged if the input does not count as an answer. */
export function answerFace(
  question: FaceQuestion,
  given: string,
  everyone: readonly Person[],
): FaceQuestion {
  if (question.kind === 'pick') return pickOfFour.reduce(question, { given });
  if (question.kind === 'type') return typedName.reduce(question, { given, everyone });
  const round = hangman.reduce(question.round, { type: 'guess', letter: given, at: 0 });
  return round === question.round ? question : { ...question, round };
}
