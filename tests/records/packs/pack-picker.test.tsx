// @vitest-environment happy-dom
import { fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { PackPicker } from '@/records/packs/pack-picker';
import { render } from '../../support/render';

const packs = Array.from({ length: 200 }, (_, at) => ({
  id: `p${at}`,
  name: `Unité ${at}`,
  language: 'fr',
  folder: at % 2 ? 'Year 7' : undefined,
  entries: [],
}));
const shown = () => screen.queryAllByRole('radio').map((one) => one.getAttribute('aria-label'));
const set = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });

test('many packs are found by name and folder, whatever the case and accents', () => {
  const onChange = vi.fn();
  render(<PackPicker packs={packs} value={null} onChange={onChange} />);
  expect(shown()).toHaveLength(50);
  set('Search', '98 UNITE');
  expect(shown()).toEqual(['Unité 98', 'Unité 198']);
  fireEvent.click(screen.getByRole('radio', { name: 'Unité 198' }));
  expect(onChange).toHaveBeenCalledWith(packs[198]);
  set('Folder', 'Year 7');
  expect([shown(), screen.getByRole('status').textContent]).toEqual([[], 'Packs found: 0']);
});

test('New pack comes back to the form, where that pack is chosen once', () => {
  history.replaceState(null, '', '/teams?pack=p1');
  const onChange = vi.fn();
  const picker = <PackPicker packs={packs.slice(0, 3)} value={null} onChange={onChange} />;
  render(picker).unmount();
  render(picker);
  expect(onChange.mock.calls).toEqual([[packs[1]]]);
  expect(screen.getByRole('link', { name: 'New pack' }).getAttribute('href')).toBe(
    '/packs/new?then=%2Fteams',
  );
});
