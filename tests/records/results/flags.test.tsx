// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { PrintedReport } from '@/records/results/printed-report';
import { ReportView } from '@/records/results/report-view';
import { fixture } from '../../support/fixtures';
import { render } from '../../support/render';

const stored = fixture('reports', 2).state;
const [ada, pepe] = stored.attempts;
const report = {
  ...stored,
  required: [
    [0, 1],
    [0, 1],
  ],
  attempts: [{ ...ada, madeAt: 0, marks: ['F\nF', 'F\n'] }, pepe],
};

test.each([
  ['screen', ReportView],
  ['paper', PrintedReport],
])('attempts are flagged on %s', async (_, Shown) => {
  render(<Shown report={report} people={[]} nameOfWay={String} printAt="/print" />);
  const rows = await screen.findAllByRole('rowheader', {}, { timeout: 20_000 });
  expect(rows.map((row) => row.querySelector('small').textContent)).toEqual([
    'Dated before it was set · Marks missing',
    'Late',
  ]);
});
