import { useLingui } from '@lingui/react/macro';
import { Suspense, useState, type ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { PackPicker } from '@/records/packs/pack-picker';
import type { Pack } from '@/records/packs/pack-record';
import { usePack, usePacksToPick } from '@/records/packs/packs';
import { Screen } from '@/shared/screen/screen';
import { Panel } from '@/shared/ui/layout';
import { HomeworkForm } from './homework-form';

export function NewHomeworkScreen(): ReactElement {
  const { t } = useLingui();
  const [search] = useSearchParams();
  const pack = usePack(search.get('pack') ?? '');
  return (
    <Screen
      title={t`Set homework`}
      accent="orange"
      back={pack ? `/learn/${pack.id}` : '/teacher'}
      layout="narrow"
    >
      {pack ? <HomeworkForm key={pack.id} pack={pack} /> : <WhichPack />}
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
      <Suspense>{pack && <HomeworkForm key={pack.id} pack={pack} />}</Suspense>
    </>
  );
}
