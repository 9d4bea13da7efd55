import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { categoryPackId } from '@/records/packs/category-packs';
import { WordSourcePicker, type WordSource } from '@/records/packs/word-source-picker';
import { Screen } from '@/shared/screen/screen';
import { listChoiceOf, useSettings } from '@/shared/settings/settings';
import { ButtonLink } from '@/shared/ui/button';
import { Panel, Row } from '@/shared/ui/layout';

/** Any pack or category, for Wake Up with words. It starts from the category of Words. */
export function ChooseWordsScreen(): ReactElement {
  const { t } = useLingui();
  const [source, setSource] = useState<WordSource>(() => ({
    ...listChoiceOf(useSettings.getState()),
    packId: null,
  }));
  const id = source.packId ?? categoryPackId(source);
  return (
    <Screen title={t`Wake Up with words`} accent="yellow" back="/wake-up" layout="narrow">
      <Panel accent="yellow">
        <Row>
          <ButtonLink
            look="primary"
            accent="green"
            icon="play"
            to={source.packId ? `/learn/${id}/wake-up` : `/wake-up/words/${id}`}
          >
            {t`Play`}
          </ButtonLink>
          <ButtonLink icon="mail" to={`/homework/new?pack=${id}&way=wake-up`}>
            {t`Set as homework`}
          </ButtonLink>
        </Row>
        <WordSourcePicker
          value={source}
          onChange={(change) => setSource({ ...source, ...change })}
          onPack={(pack) => setSource({ ...source, packId: pack.id })}
        />
      </Panel>
    </Screen>
  );
}
