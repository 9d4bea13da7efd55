import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { groupBy } from '@/engine/collections';
import type { Difference } from '@/records/document/restore';
import { Disclosure } from '@/shared/ui/disclosure';
import { Aside, Bullets } from '@/shared/ui/layout';
import { nameOfItem } from './item-names';
import styles from './restore-plan.module.css';

/** In the order in which they are shown. */
const HEADINGS = {
  adds: (items: number) =>
    msg`${plural(items, { one: '# thing', other: '# things' })} will be added`,
  updates: (items: number) =>
    msg`${plural(items, { one: '# thing', other: '# things' })} will get the backup’s later edits`,
  removes: (items: number) =>
    msg`${plural(items, { one: '# thing', other: '# things' })} deleted on the other device will move to Recently deleted`,
  deleted: (items: number) => msg`Deleted or corrected since: ${items}`,
  changed: (items: number) => msg`Changed since: ${items}`,
  'made-again': (items: number) => msg`Perhaps made again since: ${items}`,
} satisfies Record<Difference['kind'], unknown>;

/** A longer list starts folded. */
const FEW = 8;

interface RestorePlanProps {
  plan: Difference[];
  onChange: (plan: Difference[]) => void;
}

export function RestorePlan({ plan, onChange }: RestorePlanProps): ReactElement {
  const { t, i18n } = useLingui();
  const byKind = groupBy(plan, ({ kind }): string => kind);
  const tick = (id: string, isTicked: boolean): void =>
    onChange(plan.map((one) => (one.id === id ? { ...one, isTicked } : one)));

  return (
    <>
      {plan.length === 0 && <p>{t`It has no class, pack or result that this device lacks.`}</p>}
      {Object.entries(HEADINGS).map(([kind, headingOf]) => {
        const items = byKind.get(kind) ?? [];
        const fixed = items.filter(({ isTicked }) => isTicked === null);
        const offered = items.filter(({ isTicked }) => isTicked !== null);
        return (
          items.length > 0 && (
            <Disclosure key={kind} title={t(headingOf(items.length))} open={items.length <= FEW}>
              {kind !== 'adds' && fixed.length === 0 && (
                <Aside>{t`Tick any that you want back as the backup has it.`}</Aside>
              )}
              <div className={styles.items}>
                {offered.map((item) => (
                  <label key={item.id}>
                    <input
                      type="checkbox"
                      checked={item.isTicked === true}
                      onChange={({ target }) => tick(item.id, target.checked)}
                    />
                    {nameOfItem(item, i18n)}
                  </label>
                ))}
                {fixed.length > 0 && (
                  <Bullets items={fixed.map((item) => nameOfItem(item, i18n))} />
                )}
              </div>
            </Disclosure>
          )
        );
      })}
    </>
  );
}
