// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Podium } from '@/shared/play/podium';
import { render } from '../../support/render';

/** Each step as it is read out: the place, who is on it, and their score. */
function steps(scores: Record<string, number>): string[] {
  const standings = Object.entries(scores).map(([name, score], id) => {
    const place = 1 + Object.values(scores).filter((other) => other > score).length;
    return { id, name, score, place };
  });
  render(<Podium standings={standings} />);
  return [...screen.getByRole('list', { name: 'Podium' }).children].map((step) =>
    [...step.querySelectorAll('b, bdi, span')].map(({ textContent }) => textContent).join(' '),
  );
}

test.each([
  ['one player', { Ada: 10 }, ['1 Ada 10']],
  ['players in any order', { Ada: 10, Bo: 30, Cy: 20 }, ['1 Bo 30', '2 Cy 20', '3 Ada 10']],
  ['no fourth place', { Ada: 40, Bo: 30, Cy: 20, Di: 10 }, ['1 Ada 40', '2 Bo 30', '3 Cy 20']],
  ['two winners and no second', { Ada: 20, Bo: 20, Cy: 10 }, ['1 Ada Bo 20', '3 Cy 10']],
  ['two seconds and no third', { Ada: 30, Bo: 20, Cy: 20, Di: 10 }, ['1 Ada 30', '2 Bo Cy 20']],
  ['two thirds', { Ada: 30, Bo: 20, Cy: 10, Di: 10 }, ['1 Ada 30', '2 Bo 20', '3 Cy Di 10']],
  ['four winners', { Ada: 0, Bo: 0, Cy: 0, Di: 0 }, ['1 Ada Bo Cy Di 0']],
])('shows %s', (_, scores, expected) => {
  expect(steps(scores)).toEqual(expected);
});
