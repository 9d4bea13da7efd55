/** The names alone, so that a page which only names a level need not load its plan. */

// prettier-ignore
export const FIRST_TERM_IDS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12', 'detention'] as const;
export type FirstTermId = (typeof FIRST_TERM_IDS)[number];

export const SECOND_TERM_IDS = ['13', '14', '15', '16', '17', '18', '19', '20', '21'] as const;
export type SecondTermId = (typeof SECOND_TERM_IDS)[number];

export const LAST_LEVEL: SecondTermId = '21';

export type AnyLevelId = FirstTermId | SecondTermId;
export const ALL_LEVEL_IDS = [...FIRST_TERM_IDS, ...SECOND_TERM_IDS];

export function isSecondTerm(id: unknown): id is SecondTermId {
  return SECOND_TERM_IDS.some((known) => known === id);
}

export function levelAfter(id: AnyLevelId): AnyLevelId | null {
  return ALL_LEVEL_IDS[ALL_LEVEL_IDS.indexOf(id) + 1] ?? null;
}
