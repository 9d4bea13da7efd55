import { shownName, type Person } from '../../people/people';
import { shuffle, type Seed } from '../../random';
import { pickOfFour } from '../../rounds/pick';
import { SHAPES, type WhoRoundSetup } from './who-rules';

/** One question of Who is this?, as the host's device keeps it. */
export interface Face {
  personId: string;
  /** The ids of those whose names are offered, in the order of `SHAPES`. */
  options: string[];
}

/** One person for each name, as a namesake would be a second right answer. */
const differentlyNamed = (people: readonly Person[]): Person[] => [
  ...new Map(people.map((person) => [shownName(person), person])).values(),
];

/** Each face once. There are none unless the people have four different names between them. */
export function dealFaces(people: readonly Person[], count: number, seed: Seed): Face[] {
  const named = differentlyNamed(people);
  if (named.length < SHAPES.length) return [];
  const [order, next] = shuffle(
    people.filter(({ photoId }) => photoId !== null),
    seed,
  );
  return order.slice(0, count).map((person, at) => {
    const decoys = named.filter((other) => shownName(other) !== shownName(person));
    const { options } = pickOfFour.start({
      answer: person.id,
      decoys: decoys.map(({ id }) => id),
      seed: next + at,
    });
    return { personId: person.id, options };
  });
}

/** All that the server is told of a face. */
export function roundOfFace({ personId, options }: Face): WhoRoundSetup {
  return { game: 'who', answer: SHAPES[options.indexOf(personId)] ?? SHAPES[0] };
}
