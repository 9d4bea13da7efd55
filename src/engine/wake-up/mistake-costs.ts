/** Roughly the energy that each kind of mistake has cost. It changes no outcome, and only explains one. */
export type MistakeCosts<Kind extends string> = Partial<Record<Kind, number>>;

export function withMistakes<Kind extends string>(
  costs: MistakeCosts<Kind>,
  more: MistakeCosts<Kind>,
): MistakeCosts<Kind> {
  const sums = { ...costs };
  for (const kind in more) if (more[kind]) sums[kind] = (sums[kind] ?? 0) + more[kind];
  return sums;
}

export function worstOf<Kind extends string>(costs: MistakeCosts<Kind>): Kind | null {
  let worst: Kind | null = null;
  for (const kind in costs)
    if ((costs[kind] ?? 0) > (worst ? (costs[worst] ?? 0) : 0)) worst = kind;
  return worst;
}
