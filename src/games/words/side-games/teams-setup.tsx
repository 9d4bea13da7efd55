import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { replacedAt } from '@/engine/collections';
import { fold, tidy } from '@/engine/letters';
import { MAX_PLAYER_NAME } from '@/engine/ranking';
import { dealtAs, type HintedWord } from '@/engine/rounds/turn';
import { MAX_TEAMS, MIN_TEAMS } from '@/engine/words/teams';
import { newId } from '@/shared/browser/chance';
import { Choices } from '@/shared/forms/choices';
import { Field } from '@/shared/forms/field';
import { Form } from '@/shared/forms/form';
import { useTask } from '@/shared/forms/task';
import { Button } from '@/shared/ui/button';
import { Columns, Panel, Row, Stack } from '@/shared/ui/layout';
import { NoWord } from '../no-word';
import { WordChoices } from '../word-choices';
import { SecretForm } from './secret-form';
import { dealTeamWord, teamStore, teamWords } from './team-store';

const TEAM_NAMES = [msg`Comets`, msg`Rockets`, msg`Robots`, msg`Lasers`, msg`Pixels`, msg`Sparks`];

const TEAM_COUNTS = Array.from({ length: MAX_TEAMS - MIN_TEAMS + 1 }, (_, at) => MIN_TEAMS + at);
/** Counted for each team, so that every team opens as many words. */
const WORDS_EACH = [1, 2, 3, 5];

function startHiddenWord(secret: HintedWord): void {
  teamStore.start({ id: newId(), names: [''], wordCount: 1, dealt: dealtAs('challenge', secret) });
}

export function TeamsSetup(): ReactElement {
  const { t } = useLingui();
  const last = teamStore.use((save) => save.names);
  const [typed, setTyped] = useState(
    TEAM_NAMES.map((line) => t(line)).map((_, at) => last[at] ?? ''),
  );
  const [count, setCount] = useState(Math.min(MAX_TEAMS, Math.max(MIN_TEAMS, last.length)));
  const [wordsEach, setWordsEach] = useState(2);
  const [words, setWords] = useState(teamWords);
  const names = TEAM_NAMES.map((line) => t(line))
    .slice(0, count)
    .map((standIn, at) => tidy(typed[at] ?? '') || standIn);
  const repeats = names.map((name, at) =>
    names.some((other, place) => place !== at && fold(other) === fold(name)),
  );
  const starting = useTask(
    () => dealTeamWord(words),
    (dealt) => teamStore.start({ id: newId(), names, wordCount: count * wordsEach, dealt }),
  );

  return (
    <Columns>
      <Panel accent="cyan" heading={t`Teams`}>
        <Form onSubmit={() => repeats.includes(true) || starting.start()}>
          <p>{t`A team guesses letters until it misses, and then the turn passes on.`}</p>
          <Choices
            label={t`Number of teams`}
            options={TEAM_COUNTS}
            nameOf={String}
            value={count}
            onChange={setCount}
          />
          <Row>
            {TEAM_NAMES.map((line) => t(line))
              .slice(0, count)
              .map((standIn, at) => (
                <Field
                  key={at}
                  label={t`Team ${{ number: at + 1 }}`}
                  placeholder={standIn}
                  error={repeats[at] && typed[at] ? t`Another team has this name.` : null}
                  maxLength={MAX_PLAYER_NAME}
                  value={typed[at] ?? ''}
                  onChange={(name) => setTyped(replacedAt(typed, at, name))}
                />
              ))}
          </Row>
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
      </Stack>
    </Columns>
  );
}
