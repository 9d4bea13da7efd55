import { useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, useId, type ReactElement } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { Choices } from '@/shared/forms/choices';
import { ButtonLink } from '@/shared/ui/button';
import { Row } from '@/shared/ui/layout';
import { inOwnLanguage, useOwnLanguage } from './own-language';
import { isStarter } from './pack-ids';
import styles from './pack-picker.module.css';
import type { Pack } from './pack-record';
import { FEW_PACKS, usePackSearch } from './pack-search';
import { usePackSummary } from './pack-summary';

interface PackPickerProps {
  packs: Pack[];
  value: string | null;
  onChange: (pack: Pack) => void;
}

/** So that a form which is opened again keeps what she has chosen since. */
const takenFromAddress = new Set<string>();

/** Chooses a pack for any form. New pack comes back with `?pack=`, and that one is then chosen. */
export function PackPicker({ packs, value, onChange }: PackPickerProps): ReactElement {
  const { t } = useLingui();
  const [route] = useLocation();
  const [search] = useSearchParams();
  const here = search.has('class') ? `${route}?class=${search.get('class')}` : route;
  const packOf = (id: string | null): Pack | undefined => packs.find((pack) => pack.id === id);

  // Only its name is shown in her language: a starter is chosen, and so sent, as it is.
  const reader = useOwnLanguage(packs.filter(({ id }) => isStarter(id)));
  const named = packs.map((pack) => (isStarter(pack.id) ? inOwnLanguage(pack, reader) : pack));

  function choose(id: string): void {
    const pack = packOf(id);
    if (pack && id !== value) onChange(pack);
  }
  const made = packOf(search.get('pack'))?.id;
  const chooseMade = useEffectEvent(choose);
  useEffect(() => {
    if (!made || takenFromAddress.has(route + made)) return;
    takenFromAddress.add(route + made);
    chooseMade(made);
  }, [made, route]);

  return (
    <>
      {packs.filter(({ id }) => !isStarter(id)).length > FEW_PACKS ? (
        <PackRows packs={named} value={value} onChange={({ id }) => choose(id)} />
      ) : (
        <Choices
          label={t`Pack`}
          options={packs.map(({ id }) => id)}
          nameOf={(id) => named.find((pack) => pack.id === id)?.name ?? ''}
          value={value}
          onChange={choose}
        />
      )}
      <Row>
        <ButtonLink icon="plus" to={`/packs/new?then=${encodeURIComponent(here)}`}>
          {t`New pack`}
        </ButtonLink>
      </Row>
    </>
  );
}

function PackRows({ packs, value, onChange }: PackPickerProps): ReactElement {
  const { t } = useLingui();
  const group = useId();
  const summaryOf = usePackSummary();
  const { shown, fields, footer } = usePackSearch(packs);
  const chosen = packs.find(({ id }) => id === value);
  return (
    <fieldset className={styles.picker}>
      <legend>
        {t`Pack`}
        {chosen && <bdi>{chosen.name}</bdi>}
      </legend>
      {fields}
      <div className={styles.rows}>
        {shown.map((pack, at) => (
          <label key={pack.id} data-chosen={pack === chosen} data-accent="pink">
            <input
              type="radio"
              name={group}
              aria-label={pack.name}
              aria-describedby={group + at}
              checked={pack === chosen}
              onChange={() => onChange(pack)}
            />
            <bdi>{pack.name}</bdi>
            <small id={group + at}>{summaryOf(pack)}</small>
          </label>
        ))}
        {footer}
      </div>
    </fieldset>
  );
}
