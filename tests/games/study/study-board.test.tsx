// @vitest-environment happy-dom
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { useReducer } from 'react';
import { expect, test, vi } from 'vitest';
import { study } from '@/engine/study/study';
import { StudyBoard } from '@/games/study/play/study-board';
import { SceneCorner } from '@/shared/classroom/scene';
import { changeSettings } from '@/shared/settings/settings';
import { render } from '../../support/render';

const drawSign = vi.hoisted(() => vi.fn(() => null));
vi.mock('@/shared/signs/neon-sign', () => ({ NeonSign: drawSign }));

const entries = ['otter', 'crab'].map((word, at) => ({ word, hint: `Clue ${at}` }));
const setup = { id: 'id', way: 'recall', list: { language: 'en', entries }, seed: 1 };

function Playing({ parts }) {
  const [game, dispatch] = useReducer(study.reduce, setup, study.start);
  return <StudyBoard view={study.view(game)} sign="rocket" {...{ parts, dispatch }} />;
}

const type = (value) => fireEvent.change(screen.getByRole('textbox'), { target: { value } });
const check = () => fireEvent.submit(screen.getByRole('textbox'));
const moment = () => screen.getByTestId('scene').dataset.moment;
const lit = () => drawSign.mock.lastCall[0].lit;
const { word } = study.start(setup).question.card;

test('typing draws nothing of the scene, and a right answer lights more of the sign', async () => {
  render(<Playing parts={{ done: 1, total: 2 }} />);
  const drawn = drawSign.mock.calls.length;
  type(word);
  expect([drawSign.mock.calls.length, moment(), lit()]).toEqual([drawn, 'asking', 0.5]);
  check();
  expect([screen.getByTestId('result').dataset.outcome, moment()]).toEqual(['won', 'right']);
  await waitFor(() => expect(lit()).toBe(0.75));
});

test('a wrong answer is not cheered, and lights nothing', async () => {
  render(<Playing />);
  const drawn = drawSign.mock.calls.length;
  type('zzz');
  check();
  await waitFor(() => expect(drawSign.mock.calls.length).toBeGreaterThan(drawn));
  expect([moment(), lit()]).toEqual(['wrong', 0]);
});

test.each([
  ['gallows', false, 0],
  ['gallows', true, 1],
  ['robot', false, 1],
])('her student is never beside the gallows: %s, gentle %s', (figure, gentleFigure, students) => {
  changeSettings({ figure });
  render(<SceneCorner sign="rocket" lit={0} moment="asking" supports={{ gentleFigure }} />);
  // The sign is a mock that draws nothing.
  expect(Math.min(1, document.querySelectorAll('svg').length)).toBe(students);
});
