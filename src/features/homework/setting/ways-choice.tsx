import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { WordList } from '@/engine/study/cards';
import { HOMEWORK_WAYS, type HomeworkWay } from '@/engine/study/homework-ways';
import { leftOutBy, whyNot } from '@/games/study/why-not';
import { Checkboxes } from '@/shared/forms/checkboxes';
import { Choices } from '@/shared/forms/choices';
import { WAY_DETAILS } from '@/shared/questions/boards';
import { Aside } from '@/shared/ui/layout';

const OFFERED = HOMEWORK_WAYS.filter((way) => !WAY_DETAILS[way].partOf);
const DIRECTIONS = {
  words: ['recall'],
  meanings: ['reverse'],
  both: ['recall', 'reverse'],
} satisfies Record<string, HomeworkWay[]>;
const isRecall = (way: HomeworkWay): boolean => way === 'recall' || way === 'reverse';

interface WaysChoiceProps {
  lists: WordList[];
  ways: HomeworkWay[];
  onChange: (ways: HomeworkWay[]) => void;
}

/** A checkbox for each way to play, Recall's direction, and what each leaves out. */
export function WaysChoice({ lists, ways, onChange }: WaysChoiceProps): ReactElement {
  const { t, i18n } = useLingui();
  const barred = new Map(
    HOMEWORK_WAYS.map((way) => [way, lists.map((list) => whyNot(list, way, i18n)).find(Boolean)]),
  );
  const [recalled, others] = [ways.filter(isRecall), ways.filter((way) => !isRecall(way))];
  const names = { words: t`The words`, meanings: t`Their meanings`, both: t`Both` };
  const notes = [
    ...OFFERED.map((way) => barred.get(way)),
    ...ways.flatMap((way) => lists.map((list) => leftOutBy(list, way, i18n))),
  ];
  return (
    <>
      <Checkboxes
        label={t`Ways to play`}
        options={OFFERED}
        nameOf={(way) => t(WAY_DETAILS[way].title)}
        chosen={recalled.length > 0 ? [...others, 'recall'] : others}
        isDisabled={(way) => Boolean(barred.get(way))}
        onChange={(chosen) =>
          onChange(
            chosen.flatMap((way) => (way === 'recall' && recalled.length > 0 ? recalled : way)),
          )
        }
      />
      {recalled.length > 0 && !barred.get('reverse') && (
        <Choices<keyof typeof DIRECTIONS>
          label={t`From memory, pupils type`}
          options={['words', 'meanings', 'both']}
          nameOf={(direction) => names[direction]}
          value={recalled.length > 1 ? 'both' : recalled[0] === 'recall' ? 'words' : 'meanings'}
          onChange={(direction) => onChange([...others, ...DIRECTIONS[direction]])}
        />
      )}
      {lists.every(({ entries }) => entries.length > 0) &&
        [...new Set(notes)].map((note) => note && <Aside key={note}>{note}</Aside>)}
    </>
  );
}
