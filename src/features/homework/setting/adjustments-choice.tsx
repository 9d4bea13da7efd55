import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import { shownName, type Person } from '@/engine/people/people';
import type { PackEntry } from '@/engine/study/cards';
import type { Adjustment } from '@/records/homework/homework-record';
import { Field, Select } from '@/shared/forms/field';
import { useFormats } from '@/shared/i18n/formats';
import { SupportSwitches } from '@/shared/settings/support-controls';
import { Button } from '@/shared/ui/button';
import { Disclosure } from '@/shared/ui/disclosure';
import { Aside, Row } from '@/shared/ui/layout';

interface AdjustmentsChoiceProps {
  /** Those whom the homework is for. */
  people: Person[];
  entries: PackEntry[];
  value: Adjustment[];
  onChange: (adjustments: Adjustment[]) => void;
}

/** Fewer words, more supports or other hints, for one child at a time. */
export function AdjustmentsChoice(props: AdjustmentsChoiceProps): ReactNode {
  const { people, entries, value, onChange } = props;
  const { t } = useLingui();
  const { formatList } = useFormats();
  const [chosen, choose] = useState('');
  const names = new Map(people.map((person) => [person.id, shownName(person)]));
  const columns = [...new Set(entries.flatMap(({ otherHints = {} }) => Object.keys(otherHints)))];
  const adjusted = value.flatMap(({ personId }) => names.get(personId) ?? []);
  const own = value.find(({ personId }) => personId === chosen);
  const { most = null, supports = {}, hintColumn = null } = own ?? {};
  const others = value.filter((one) => one !== own);
  const change = (more: Partial<Adjustment>): void =>
    onChange([...others, { personId: chosen, most, supports, hintColumn, ...more }]);

  if (people.length === 0) return null;
  return (
    <Disclosure
      title={
        adjusted.length > 0
          ? t`Changed for ${{ names: formatList(adjusted) }}`
          : t`Change it for one pupil`
      }
    >
      <Select
        label={t`Pupil`}
        options={['', ...names.keys()]}
        nameOf={(id) => names.get(id) ?? t`Choose…`}
        value={names.has(chosen) ? chosen : ''}
        onChange={choose}
      />
      {names.has(chosen) && (
        <>
          <Field
            type="number"
            min={1}
            label={t`Words at most`}
            placeholder={t`All`}
            value={most === null ? '' : String(most)}
            onChange={(typed) =>
              change({ most: Number(typed) >= 1 ? Math.floor(Math.min(Number(typed), 999)) : null })
            }
          />
          {columns.length > 0 && (
            <Select
              label={t`Hints from`}
              options={['', ...columns]}
              nameOf={(column) => column || t`The usual column`}
              value={hintColumn !== null && columns.includes(hintColumn) ? hintColumn : ''}
              onChange={(column) => change({ hintColumn: column || null })}
            />
          )}
          <SupportSwitches supports={supports} onChange={(next) => change({ supports: next })} />
          {own && (
            <Row>
              <Button onClick={() => onChange(others)}>{t`The same as the others`}</Button>
            </Row>
          )}
        </>
      )}
      <Aside icon="lock">{t`Pupils get work of their own only on a device that has opened their slip.`}</Aside>
    </Disclosure>
  );
}
