import type { ReactElement } from 'react';
import { givesAway } from '../../../engine/rounds/hints';
import { Disclosure } from '../../../shared/ui/disclosure';
import { Aside, Bullets, Lines, Message, Panel } from '../../../shared/ui/layout';
import { useMessages } from './messages';
import type { PackLine } from './reader/read-pack';

const WORDS_SHOWN = 100;
const PROBLEMS_SHOWN = 10;
const QUOTED_LENGTH = 30;

export function PackPreview({ lines }: { lines: PackLine[] }): ReactElement {
  const { packs: t, reading } = useMessages();
  const good = lines.filter(({ problem }) => !problem);
  const problems = lines.flatMap(({ line, word, problem }) =>
    problem
      ? `${reading.line(line)}, “${word.slice(0, QUOTED_LENGTH)}”: ${t.problems[problem]}`
      : [],
  );
  return (
    <Panel heading={`${reading.preview} · ${t.words(good.length)}`}>
      {problems.length > 0 && (
        <Message tone="warning">
          <b>{t.unplayable(problems.length)}</b>
          <Bullets items={problems.slice(0, PROBLEMS_SHOWN)} />
        </Message>
      )}
      {problems.length > PROBLEMS_SHOWN && (
        <Disclosure title={reading.showMore}>
          <Bullets items={problems.slice(PROBLEMS_SHOWN)} />
        </Disclosure>
      )}
      {good.length === 0 ? (
        <Aside>{t.nothingYet}</Aside>
      ) : (
        <Lines>
          {good.slice(0, WORDS_SHOWN).map(({ word, hint }) => (
            <li key={word}>
              <p>
                <b>{word}</b>
                {hint && `: ${hint}`} {givesAway(hint, word) && <i>{t.hintHidden}</i>}
              </p>
            </li>
          ))}
        </Lines>
      )}
      {good.length > WORDS_SHOWN && <Aside>{t.andMore(good.length - WORDS_SHOWN)}</Aside>}
    </Panel>
  );
}
