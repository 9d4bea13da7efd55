// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { answerFace, askFace, viewFaceQuestion } from '@/engine/classmates/questions';
import { newPerson } from '@/engine/people/people';
import { Asking } from '@/games/classmates/play/asking';
import { render } from '../../../support/render';

vi.mock('@/records/classes/photos', () => ({ usePhotoAddress: () => 'blob:photo' }));

// It is fetched on demand, and is given only counts and the outcome.
vi.mock('@/shared/hangman/figures/figure', () => ({ Figure: () => null }));

/** They differ only in their names, which are of one length. */
const people = ['Jacky', 'Fuzzy', 'Squib', 'Vixen'].map((given, at) =>
  newPerson(`p${at}`, { given, photoId: 'photo' }),
);

/** The whole markup, since a label or an attribute tells a screen reader as much as text does. */
function markupOf(question) {
  const { container, unmount } = render(
    <Asking question={viewFaceQuestion(question)} people={people} />,
  );
  const markup = container.innerHTML.replace(/_r_\w+_/g, 'id');
  unmount();
  return markup;
}

test.each(['spell', 'type'])('a name to %s looks the same, whoever it is', (kind) => {
  const screens = people.map((person) => markupOf(askFace(kind, person, people, 1)));
  for (const markup of screens) expect(markup).toBe(screens[0]);
});

test('the faces to pick from look the same, whichever is right', () => {
  const question = askFace('pick', people[0], people, 1);
  const screens = people.map(({ id, given }) =>
    markupOf({ ...question, personId: id }).replaceAll(given, 'the name asked for'),
  );
  for (const markup of screens) expect(markup).toBe(screens[0]);
});

test('the name is shown once the question is answered', () => {
  const question = askFace('type', people[0], people, 1);
  expect(markupOf(answerFace(question, 'Nobody', people))).toContain('Jacky');
});
