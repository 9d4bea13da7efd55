import { hasLettersToGuess } from '../letters';
import { shuffle, type Seed } from '../random';
import { hangman, type Round, type RoundView } from '../rounds/hangman';
import { judgeName, type Verdict } from './name-match';
import { shownName, type Person } from './people';

/** One way of asking who a person is: spell the name, type it, or pick the face that has it. */
export type Question = { personId: string } & (
  | { kind: 'spell'; round: Round }
  | { kind: 'type'; typed: string; verdict: Verdict | null }
  | { kind: 'pick'; options: string[]; picked: string | null }
);

export type QuestionView = { personId: string; verdict: Verdict | null } & (
  { kind: 'spell'; round: RoundView } | Exclude<Question, { kind: 'spell' }>
);

export type QuestionKind = Question['kind'];

const ALPHABET = 'es';
const MISSES_ALLOWED = 6;
const MOST_OPTIONS = 4;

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

export function ask(
  kind: QuestionKind,
  person: Person,
  everyone: readonly Person[],
  seed: Seed,
): Question {
  const personId = person.id;
  if (kind === 'type') return { kind, personId, typed: '', verdict: null };
  if (kind === 'spell') {
    const setup = { alphabet: ALPHABET, missesAllowed: MISSES_ALLOWED, timeMs: null } as const;
    return { kind, personId, round: hangman.start({ ...setup, answer: shownName(person) }) };
  }
  const [decoys, next] = shuffle(decoysFor(person, everyone), seed);
  const [options] = shuffle([person, ...decoys].slice(0, MOST_OPTIONS), next);
  return { kind, personId, options: options.map(({ id }) => id), picked: null };
}

export function verdictOf(question: Question): Verdict | null {
  if (question.kind === 'type') return question.verdict;
  if (question.kind === 'pick') {
    return question.picked === null
      ? null
      : question.picked === question.personId
        ? 'right'
        : 'wrong';
  }
  const { outcome } = hangman.view(question.round);
  return outcome && (outcome === 'won' ? 'right' : 'wrong');
}

export function viewQuestion(question: Question): QuestionView {
  const verdict = verdictOf(question);
  return question.kind === 'spell'
    ? { ...question, verdict, round: hangman.view(question.round) }
    : { ...question, verdict };
}

/** Returns the same question if it is no answer. */
export function answer(question: Question, given: string, everyone: readonly Person[]): Question {
  if (verdictOf(question)) return question;
  if (question.kind === 'pick') {
    return question.options.includes(given) ? { ...question, picked: given } : question;
  }
  if (question.kind === 'spell') {
    const round = hangman.reduce(question.round, { type: 'guess', letter: given, at: 0 });
    return round === question.round ? question : { ...question, round };
  }
  const person = everyone.find(({ id }) => id === question.personId);
  const verdict = person && judgeName(given, person, everyone);
  return verdict ? { ...question, typed: given.trim(), verdict } : question;
}
