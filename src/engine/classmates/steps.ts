import { withFaces } from '../people/people';
import { shuffle, type Seed } from '../random';
import type { DayPlan } from './plan';
import type { Memory } from './practice';

/** One screen of a practice: meet a face, pick it, name it, or see it beside another. */
export interface Step {
  kind: 'meet' | 'pick' | 'name' | 'compare';
  classId: string;
  personId: string;
  /** The other faces on screen. */
  others: string[];
}

/** As many as a pick shows, so that new faces are told from each other. */
const GROUP_SIZE = 4;
/** A group is named this many groups after it is met, when the names have begun to fade. */
const GROUPS_BEFORE_NAMING = 2;
const EXTRA = { newFaces: 2 * GROUP_SIZE, due: 20 };

/** A guess at an unhurried pace. A name takes longer if it is typed. */
export const SECONDS_PER_STEP = { meet: 4, pick: 3.5, compare: 5, name: 3.5, typing: 3 };
/** Extra time for the steps that misses add. */
const ALLOWANCE_FOR_MISSES = 1.25;

/** Zero when today's practice is done. */
export function minutesFor(plans: readonly DayPlan[], aloud: boolean): number {
  const seconds = stepsFor(plans, 0).reduce(
    (sum, { kind }) =>
      sum + SECONDS_PER_STEP[kind] + (kind === 'name' && !aloud ? SECONDS_PER_STEP.typing : 0),
    0,
  );
  return Math.ceil((seconds * ALLOWANCE_FOR_MISSES) / 60);
}

/** Today's practice: the misses, the faces that were confused, the names due, then the new faces. */
export function stepsFor(plans: readonly DayPlan[], seed: Seed): Step[] {
  function mixed(steps: Step[]): Step[] {
    const [shuffled, next] = shuffle(steps, seed);
    seed = next;
    return shuffled;
  }
  const misses = (isLastAnswer: boolean): Step[] =>
    plans.flatMap((plan) =>
      plan.missed.filter(({ missed }) => missed === isLastAnswer).map(namingIn(plan)),
    );
  const pairs = plans.flatMap(confusionsIn);
  const groups = plans.flatMap(newGroupsIn);
  const groupAs = (kind: Step['kind'], at: number): Step[] =>
    (groups[at] ?? []).map((step) => ({
      ...step,
      kind,
      others: kind === 'pick' ? step.others : [],
    }));

  return [
    ...mixed(misses(true)),
    ...mixed(misses(false)),
    ...pairs,
    ...mixed(pairs.map((pair) => ({ ...pair, kind: 'pick' }))),
    ...plans.flatMap((plan) => mixed(plan.due.map(namingIn(plan)))),
    ...Array.from({ length: groups.length + GROUPS_BEFORE_NAMING }, (_, at) => [
      ...groupAs('meet', at),
      ...mixed(groupAs('pick', at)),
      ...mixed(groupAs('name', at - GROUPS_BEFORE_NAMING)),
    ]).flat(),
  ];
}

export function naming(classId: string, personId: string): Step {
  return { kind: 'name', classId, personId, others: [] };
}

function namingIn({ schoolClass }: DayPlan): (memory: Memory) => Step {
  return ({ personId }) => naming(schoolClass.id, personId);
}

function confusionsIn({ schoolClass, memories }: DayPlan): Step[] {
  const present = new Set(withFaces(schoolClass).map(({ id }) => id));
  return memories.flatMap(({ personId, mistakenFor }) =>
    mistakenFor
      .filter((id) => present.has(id))
      .map((id) => ({ kind: 'compare', classId: schoolClass.id, personId, others: [id] })),
  );
}

/** A pick for each new face, among its group and then among others that have been shown. */
function newGroupsIn({ schoolClass, memories, unmet, newFaces }: DayPlan): Step[][] {
  const today = unmet.slice(0, newFaces);
  const count = Math.ceil(today.length / GROUP_SIZE);
  const edge = (at: number): number => Math.round((at * today.length) / count);
  return Array.from({ length: count }, (_, at) => {
    const group = today.slice(edge(at), edge(at + 1));
    const earlier = [...today.slice(0, edge(at)), ...memories.map(({ personId }) => personId)];
    const shown = [...group, ...earlier].slice(0, GROUP_SIZE);
    return group.map((personId) => ({
      kind: 'pick',
      classId: schoolClass.id,
      personId,
      others: shown.filter((other) => other !== personId),
    }));
  });
}

/** For when today's is done: tomorrow's first faces, or else the names that are next due. */
export function extraPlans(plans: readonly DayPlan[]): DayPlan[] {
  const next = plans.find(({ unmet }) => unmet.length > 0);
  if (next) return [{ ...next, newFaces: EXTRA.newFaces }];
  const soonest = plans
    .flatMap(({ memories }) => memories)
    .sort((a, b) => a.dueAt - b.dueAt)
    .slice(0, EXTRA.due);
  return plans.map((plan) => ({
    ...plan,
    due: plan.memories.filter((one) => soonest.includes(one)),
  }));
}
