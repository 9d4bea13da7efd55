import type { Game } from '../game';
import type { Person, SchoolClass } from '../people/people';
import { randomBelow, type Seed } from '../random';
import type { Tally } from './class-game';
import { answerTo, selfMarkedAnswer, type NameAnswer } from './practice';
import { answerFace, askFace, verdictOf, type FaceQuestion } from './questions';
import { naming, type Step } from './steps';

interface DrillSetup {
  classes: SchoolClass[];
  steps: Step[];
  seed: Seed;
}

/** The step on screen. Meeting and comparing ask no question. */
export interface DrillStep extends Step {
  question: FaceQuestion | null;
  /** The name was shown to someone who is saying it aloud. */
  revealed: boolean;
}

/** One practice session. `steps` are those still to come, and `card` is null at the end. */
export interface Drill extends DrillSetup {
  card: DrillStep | null;
  stepsDone: number;
  answers: (NameAnswer & { classId: string })[];
}

export type DrillAction =
  /** `given` is a name or a person's id. */
  | { type: 'answer'; given: string }
  | { type: 'mark'; knew: boolean }
  | { type: 'reveal' | 'next' | 'finish' };

interface DrillView {
  card: DrillStep | null;
  all: Tally;
  /** From 0 to 1. */
  progress: number;
  /** A step that asks again for each name that was missed. */
  missed: Step[];
}

/** How many steps come between seeing a confused pair and being offered it. */
const PAIR_GAP = 2;
/** After this many, a name is left to come first next time. */
const MOST_MISSES = 3;

export const drill: Game<DrillSetup, Drill, DrillAction, DrillView> = {
  start: (setup) => deal({ ...setup, card: null, stepsDone: 0, answers: [] }),
  reduce,
  view,
};

export function peopleInStep({ classes }: Drill, { classId }: Step): Person[] {
  return classes.find(({ id }) => id === classId)?.people ?? [];
}

function reduce(game: Drill, action: DrillAction): Drill {
  const { card } = game;
  if (!card) return game;
  const { question, revealed } = card;
  const isOpen = question !== null && !verdictOf(question);
  const next = (from: Drill): Drill => deal({ ...from, stepsDone: from.stepsDone + 1 });

  switch (action.type) {
    case 'finish':
      return { ...game, card: null };
    case 'next':
      return isOpen ? game : next(game);
    case 'reveal':
      return isOpen && card.kind === 'name' && !revealed
        ? { ...game, card: { ...card, revealed: true } }
        : game;
    case 'mark':
      return revealed
        ? next(withAnswer(game, card, selfMarkedAnswer(card.personId, action.knew)))
        : game;
    case 'answer': {
      if (!isOpen || revealed) return game;
      const people = peopleInStep(game, card);
      const answered = answerFace(question, action.given, people);
      const given = answerTo(answered, people);
      return given
        ? withAnswer({ ...game, card: { ...card, question: answered } }, card, given)
        : game;
    }
  }
}

function deal(game: Drill): Drill {
  const [step, ...steps] = game.steps;
  if (!step) return { ...game, card: null };
  const { kind, personId, others } = step;
  const people = peopleInStep(game, step);
  const person = people.find(({ id }) => id === personId);
  const decoys = people.filter(({ id }) => others.includes(id));
  const asks = kind === 'pick' ? kind : kind === 'name' && 'type';
  const question = person && asks ? askFace(asks, person, decoys, game.seed) : null;
  const isLoneFace = question?.kind === 'pick' && question.options.length < 2;
  const dealt = { ...game, steps, seed: randomBelow(1, game.seed)[1] };
  return !person || isLoneFace
    ? deal(dealt)
    : { ...dealt, card: { ...step, question, revealed: false } };
}

/**
 * A miss is asked again at the end: sooner would teach less, and would hold up the new faces.
 * Two who were confused are compared at once, and then offered as a pair.
 */
function withAnswer(game: Drill, { classId, personId }: Step, given: NameAnswer): Drill {
  const answers = [...game.answers, { ...given, classId }];
  const misses = answers.filter((one) => one.personId === personId && one.recall === 'missed');
  if (given.recall !== 'missed' || misses.length >= MOST_MISSES) return { ...game, answers };

  const isComing = game.steps.some((step) => step.personId === personId && step.kind === 'name');
  const steps = game.steps.concat(isComing ? [] : naming(classId, personId));
  if (given.mistakenFor) {
    const pair = { classId, personId, others: [given.mistakenFor] };
    steps.splice(Math.min(PAIR_GAP, steps.length - 1), 0, { ...pair, kind: 'pick' });
    steps.unshift({ ...pair, kind: 'compare' });
  }
  return { ...game, answers, steps };
}

function view({ card, steps, stepsDone, answers }: Drill): DrillView {
  const misses = answers.filter(({ recall }) => recall === 'missed');
  const classOf = new Map(misses.map(({ personId, classId }) => [personId, classId]));
  return {
    card,
    all: { won: answers.length - misses.length, played: answers.length },
    progress: stepsDone / (stepsDone + 1 + steps.length),
    missed: [...classOf].map(([personId, classId]) => naming(classId, personId)),
  };
}
