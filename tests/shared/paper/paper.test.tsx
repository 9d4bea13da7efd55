// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { Cutouts, Paper, Sheet } from '@/shared/paper/paper';
import { render } from '../../support/render';

test('Print prints, and the page prints as usual once the paper has gone', async () => {
  window.print = vi.fn();
  const { unmount } = render(
    <Paper>
      <Sheet>
        <Cutouts across={2}>
          <li>otter</li>
        </Cutouts>
      </Sheet>
    </Paper>,
  );
  await userEvent.click(screen.getByRole('button', { name: 'Print' }));
  expect(window.print).toHaveBeenCalledOnce();
  expect(document.body).toHaveAttribute('data-holds-paper');
  unmount();
  expect(document.querySelector('[data-holds-paper]')).toBeNull();
});
