/** With room for the number, within what a link allows of a name. */
const NAME_KEPT = 190;

/** The second "Red" is "Red (2)". */
export function unusedName(wanted: string, packs: { name: string }[]): string {
  const taken = new Set(packs.map(({ name }) => name));
  const stem = wanted.replace(/ \(\d{1,3}\)$/, '').slice(0, NAME_KEPT);
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${stem} (${number})`;
  return name;
}
