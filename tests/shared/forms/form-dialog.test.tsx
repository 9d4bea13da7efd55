// @vitest-environment happy-dom
import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test, vi } from 'vitest';
import { FormDialog } from '@/shared/forms/form-dialog';
import { render } from '../../support/render';

const press = (name) => userEvent.click(screen.getByRole('button', { name }));
const question = () => screen.queryByRole('dialog', { name: 'Discard your changes?' });

function open(props = {}) {
  const onClose = vi.fn();
  render(
    <FormDialog title="Edit" onSubmit={() => true} onClose={onClose} {...props}>
      <input aria-label="Name" />
      <input aria-label="PIN" type="password" />
    </FormDialog>,
  );
  return [screen.getByRole('dialog'), onClose];
}

describe.each([
  ['Close', () => press('Close')],
  [
    'Escape',
    (dialog) => fireEvent(dialog, new Event('cancel', { cancelable: true })) && dialog.close(),
  ],
  [
    'an Escape that cannot be refused',
    (dialog) => fireEvent(dialog, (dialog.removeAttribute('open'), new Event('close'))),
  ],
])('%s', (_, leave) => {
  test('asks before edits are lost, and keeps them unless told not to', async () => {
    const [dialog, onClose] = open();
    await userEvent.type(screen.getByLabelText('Name'), 'Ana');
    await leave(dialog);
    await press('Keep editing');
    expect([dialog.open, question(), onClose.mock.calls]).toEqual([true, null, []]);
    expect(screen.getByLabelText('Name')).toHaveValue('Ana');
    await leave(dialog);
    await press('Discard');
    expect(onClose).toHaveBeenCalledOnce();
  });

  test.each([
    ['a PIN', 'PIN', {}],
    ['text that is kept elsewhere', 'Name', { unsaved: false }],
  ])('does not ask about %s', async (_, label, props) => {
    const [dialog, onClose] = open(props);
    await userEvent.type(screen.getByLabelText(label), '1234');
    await leave(dialog);
    expect(question()).toBeNull();
    expect(onClose).toHaveBeenCalledOnce();
  });
});

test('saving closes it without a question', async () => {
  const [, onClose] = open();
  await userEvent.type(screen.getByLabelText('Name'), 'Ana');
  await press('Save');
  expect(question()).toBeNull();
  expect(onClose).toHaveBeenCalledOnce();
});
