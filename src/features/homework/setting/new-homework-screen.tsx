import type { ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { usePack, usePacks, useStarterPacks } from '../../../games/words/packs/packs';
import { Screen } from '../../../shared/screen/screen';
import { Tile, Tiles } from '../../../shared/ui/tiles';
import { useMessages } from '../messages';
import { HomeworkForm } from './homework-form';

export function NewHomeworkScreen(): ReactElement {
  const t = useMessages().homework;
  const [search] = useSearchParams();
  const pack = usePack(search.get('pack') ?? '');
  return (
    <Screen
      title={t.set}
      accent="orange"
      back={pack ? `/learn/${pack.id}` : '/teacher'}
      layout="narrow"
    >
      {pack ? <HomeworkForm key={pack.id} pack={pack} /> : <WhichPack />}
    </Screen>
  );
}

function WhichPack(): ReactElement {
  const { homework: t, language } = useMessages();
  const starters = useStarterPacks().filter((pack) => pack.language === language);
  return (
    <>
      <h2>{t.whichPack}</h2>
      <Tiles>
        {[...usePacks(), ...starters].map(({ id, name, entries }) => (
          <Tile
            key={id}
            to={`/homework/new?pack=${encodeURIComponent(id)}`}
            icon="book"
            accent="cyan"
            title={name}
            detail={t.words(entries.length)}
          />
        ))}
        <Tile
          to="/packs/new"
          icon="plus"
          accent="green"
          title={t.newPack}
          detail={t.newPackDetail}
        />
      </Tiles>
    </>
  );
}
