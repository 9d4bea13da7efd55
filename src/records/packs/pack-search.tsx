import { useLingui } from '@lingui/react/macro';
import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { groupBy } from '@/engine/collections';
import { byName } from '@/records/document/records';
import { Field, Select } from '@/shared/forms/field';
import { Aside, Row } from '@/shared/ui/layout';
import { ShowOlder } from '@/shared/ui/show-older';
import type { Pack } from './pack-record';

/** Past this many, packs are rows. */
export const FEW_PACKS = 6;
const AT_FIRST = 50;
/** No folder's name has a tab in it. */
const ALL = '\t';

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

interface PackSearch {
  shown: Pack[];
  /** These go above the packs, and `footer` below. */
  fields: ReactElement;
  footer: ReactElement;
}

/** Finds packs by their folder, and by every word typed, whatever its case and accents. */
export function usePackSearch(packs: Pack[]): PackSearch {
  const { t } = useLingui();
  const [typed, setTyped] = useState('');
  const [wanted, setFolder] = useState(ALL);
  const [most, setMost] = useState(AT_FIRST);
  const folders = useMemo(() => groupBy(packs, ({ folder = '' }) => folder), [packs]);
  const folder = folders.has(wanted) ? wanted : ALL;
  const terms = plain(useDeferredValue(typed)).split(/\s+/).filter(Boolean);
  const found = (folders.get(folder) ?? packs).filter((pack) =>
    terms.every((term) => plain(`${pack.name} ${pack.folder ?? ''}`).includes(term)),
  );
  const names = byName([...folders.keys()].map((name) => ({ name }))).map(({ name }) => name);

  const fields = (
    <Row>
      <Field
        type="search"
        label={t`Search`}
        value={typed}
        onChange={setTyped}
        // It would submit the form that the packs are chosen for.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      {names.some(Boolean) && (
        <Select
          label={t`Folder`}
          options={[ALL, ...names]}
          nameOf={(name) =>
            `${name === ALL ? t`All packs` : name || t`In no folder`} (${(folders.get(name) ?? packs).length})`
          }
          value={folder}
          onChange={setFolder}
        />
      )}
    </Row>
  );
  const footer = (
    <>
      <div role="status" className={found.length > 0 ? 'visually-hidden' : undefined}>
        {(terms.length > 0 || folder !== ALL) && (
          <Aside>{t`Packs found: ${{ packs: found.length }}`}</Aside>
        )}
      </div>
      {found.length > most && (
        <ShowOlder
          label={t`Show more (${{ packs: found.length - most }})`}
          onClick={() => setMost(most * 3)}
        />
      )}
    </>
  );
  return { shown: found.slice(0, most), fields, footer };
}
