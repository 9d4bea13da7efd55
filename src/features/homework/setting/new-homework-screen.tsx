import { useLingui } from '@lingui/react/macro';
import { Suspense, useState, type ReactElement, type ReactNode } from 'react';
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

export function NewHomeworkScreen(): ReactElement {
  const { t } = useLingui();
  const [search] = useSearchParams();
  const ids = search.getAll('pack');
  const [starters, own] = [
    useStarterPacks(),
    useReading([packFormat], ['some', ids], (records) => records.some(packFormat, ids)),
  ];
  const categories = useCategoryPacks(ids);
  const [pack, ...more] = ids.flatMap(
    (id) => [...own, ...starters, ...categories].find((one) => one.id === id) ?? [],
  );
  return (
    <Screen
      title={t`Set homework`}
      accent="orange"
      back={categories[0] ? '/wake-up/words' : pack ? `/learn/${pack.id}` : '/teacher'}
      layout="narrow"
    >
      {pack ? <HomeworkForm key={ids.join()} packs={[pack, ...more]} /> : <WhichPack />}
      {pack && <AnotherPack ids={ids} />}
    </Screen>
  );
}

function WhichPack(): ReactElement {
  const { t, i18n } = useLingui();
  const [pack, setPack] = useState<Pack | null>(null);
  const packs = usePacksToPick(i18n.locale, null);
  return (
    <>
      <Panel accent="cyan" heading={t`Which words?`}>
        <PackPicker packs={packs} value={pack?.id ?? null} onChange={setPack} />
      </Panel>
      <Suspense>{pack && <HomeworkForm key={pack.id} packs={[pack]} />}</Suspense>
      {pack && <AnotherPack ids={[pack.id]} />}
    </>
  );
}

/** For a teacher whose groups each have a list. */
function AnotherPack({ ids }: { ids: string[] }): ReactNode {
  const { t } = useLingui();
  const [isOpen, open] = useState(false);
  if (useCurrentClasses().length === 0) return null;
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
