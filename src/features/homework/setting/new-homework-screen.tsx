import { useLingui } from '@lingui/react/macro';
import { Suspense, useState, type ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { useCurrentClasses } from '@/records/classes/classes';
import { useReading } from '@/records/document/use-records';
import { useCategoryPacks } from '@/records/packs/category-packs';
import { PackPicker } from '@/records/packs/pack-picker';
import { packFormat, type Pack } from '@/records/packs/pack-record';
import { usePacksToPick, useStarterPacks } from '@/records/packs/packs';
import { Screen } from '@/shared/screen/screen';
import { Button } from '@/shared/ui/button';
import { Panel, Row } from '@/shared/ui/layout';
import { HomeworkForm } from './homework-form';
import { useEarlierHomework } from './last-choices';

export function NewHomeworkScreen(): ReactElement {
  const { t } = useLingui();
  const [search] = useSearchParams();
  const ids = search.getAll('pack');
  const [starters, own] = [
    useStarterPacks(),
    useReading([packFormat], ['some', ids], (records) => records.some(packFormat, ids)),
  ];
  const categories = useCategoryPacks(ids);
  const asked = ids.flatMap(
    (id) => [...own, ...starters, ...categories].find((one) => one.id === id) ?? [],
  );
  const [picked, pick] = useState<Pack | null>(null);
  const pack = asked[0] ?? picked;
  const classes = useCurrentClasses();
  // As it was when the form opened: what she is setting now must not change its guesses.
  const [earlier] = useState(useEarlierHomework());
  return (
    <Screen
      title={t`Set homework`}
      accent="orange"
      back={categories[0] ? '/wake-up/words' : asked[0] ? `/learn/${asked[0].id}` : '/teacher'}
      layout="narrow"
    >
      {!asked[0] && <WhichPack value={picked} onChange={pick} />}
      {pack && (
        <HomeworkForm
          key={pack.id}
          packs={[pack, ...asked.slice(1)]}
          classes={classes}
          earlier={earlier}
        />
      )}
      {pack && classes.length > 0 && <AnotherPack ids={asked[0] ? ids : [pack.id]} />}
    </Screen>
  );
}

interface WhichPackProps {
  value: Pack | null;
  onChange: (pack: Pack) => void;
}

function WhichPack({ value, onChange }: WhichPackProps): ReactElement {
  const { t, i18n } = useLingui();
  const packs = usePacksToPick(i18n.locale, null);
  return (
    <Panel accent="cyan" heading={t`Which words?`}>
      <PackPicker packs={packs} value={value?.id ?? null} onChange={onChange} />
    </Panel>
  );
}

/** For a teacher whose groups each have a list. */
function AnotherPack({ ids }: { ids: string[] }): ReactElement {
  const { t } = useLingui();
  const [isOpen, open] = useState(false);
  return isOpen ? (
    <Suspense>
      <MorePacks ids={ids} />
    </Suspense>
  ) : (
    <Row>
      <Button icon="plus" onClick={() => open(true)}>{t`Another pack, for another group`}</Button>
    </Row>
  );
}

function MorePacks({ ids }: { ids: string[] }): ReactElement {
  const { i18n } = useLingui();
  const [search, setSearch] = useSearchParams();
  const kept = [...search].filter(([name]) => name !== 'pack');
  const packs = usePacksToPick(i18n.locale, null).filter(({ id }) => !ids.includes(id));
  return (
    <Panel accent="cyan">
      <PackPicker
        packs={packs}
        value={null}
        onChange={({ id }) =>
          setSearch([...kept, ...[...ids, id].map((one) => ['pack', one])], { replace: true })
        }
      />
    </Panel>
  );
}
