import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { dealtAs, type HintedWord } from '@/engine/rounds/turn';
import { isStarter } from '@/records/packs/pack-ids';
import { newId } from '@/shared/browser/chance';
import { Choices } from '@/shared/forms/choices';
import { Form } from '@/shared/forms/form';
import { useTask } from '@/shared/forms/task';
import { useTeamFields } from '@/shared/play/team-fields';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Columns, Panel, Stack } from '@/shared/ui/layout';
import { NoWord } from '../no-word';
import { WordChoices } from '../word-choices';
import { SecretForm } from './secret-form';
import { dealTeamWord, teamStore, teamWords } from './team-store';

/** Counted for each team, so that every team opens as many words. */
const WORDS_EACH = [1, 2, 3, 5];

function startHiddenWord(secret: HintedWord): void {
  teamStore.start({ id: newId(), names: [''], wordCount: 1, dealt: dealtAs('challenge', secret) });
}

export function TeamsSetup(): ReactElement {
  const { t } = useLingui();
  const { names, hasRepeats, fields } = useTeamFields(teamStore.use((save) => save.names));
  const [wordsEach, setWordsEach] = useState(2);
  // The picker cannot be left to read this: the board's own is still on show, and takes it first.
  const id = useSearchParams()[0].get('pack');
  const [words, setWords] = useState(() => ({
    ...teamWords(),
    ...(id && !isStarter(id) && { ownWords: { id, name: '' } }),
  }));
  const starting = useTask(
    () => dealTeamWord(words),
    (dealt) => teamStore.start({ id: newId(), names, wordCount: names.length * wordsEach, dealt }),
  );

  return (
    <Columns>
      <Panel accent="cyan" heading={t`Teams`}>
        <Form onSubmit={() => hasRepeats || starting.start()}>
          <p>{t`A team guesses letters until it misses, and then the turn passes on.`}</p>
          {fields}
          <Choices
            label={t`Words for each team`}
            options={WORDS_EACH}
            nameOf={String}
            value={wordsEach}
            onChange={setWordsEach}
          />
          <WordChoices value={words} onChange={(change) => setWords({ ...words, ...change })} />
          {starting.error && <NoWord onRetry={starting.start} />}
          <Button type="submit" look="big" icon="play">
            {t`Start`}
          </Button>
        </Form>
      </Panel>
      <Stack>
        <Panel accent="pink" heading={t`Hidden word`}>
          <p>{t`One player types a word while the others look away. Then they guess it together.`}</p>
          <SecretForm masked submitLabel={t`Hide it and play`} onSecret={startHiddenWord} />
        </Panel>
        <ButtonLink icon="board" to="/board">
          {t`More games on the board`}
        </ButtonLink>
      </Stack>
    </Columns>
  );
}
