import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { usePack, usePacks, useStarterPacks } from '@/records/packs/packs';
import { Screen } from '@/shared/screen/screen';
import { Tile, Tiles } from '@/shared/ui/tiles';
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
  const starters = useStarterPacks().filter((pack) => pack.language === i18n.locale);
  return (
    <>
      <h2>{t`Which words?`}</h2>
      <Tiles>
        {[...usePacks(), ...starters].map(({ id, name, entries }) => (
          <Tile
            key={id}
            to={`/homework/new?pack=${encodeURIComponent(id)}`}
            icon="book"
            accent="cyan"
            title={name}
            detail={t`${plural({ amount: entries.length }, { one: '# word', other: '# words' })}`}
          />
        ))}
        <Tile
          to="/packs/new"
          icon="plus"
          accent="green"
          title={t`New pack`}
          detail={t`Paste this week’s list.`}
        />
      </Tiles>
    </>
  );
}
