import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { memo, type ReactElement } from 'react';
import { MAX_BOLTS, SECONDS_A_BOLT } from '@/engine/wake-up/second-term/lesson';
import { planOf } from '@/engine/wake-up/second-term/plans';
import { TOOL_RULES, type Tool } from '@/engine/wake-up/second-term/tools';
import { Avatar } from '@/shared/avatars/avatar';
import { useOwnAvatar } from '@/shared/avatars/own-avatar';
import { usePress } from '@/shared/play/press';
import { Icon } from '@/shared/ui/icon';
import { Announcer } from '@/shared/ui/layout';
import styles from './own-desk.module.css';
import { TOOL_ACCENTS, TOOL_ART } from './tool-art';
import { keyOfTool } from './tool-keys';
import type { MovesProps } from './use-moves';

const TOOL_TEXTS = {
  nudge: msg`Nudge`,
  plane: msg`Plane`,
  note: msg({ context: 'passed from desk to desk', message: `Note` }),
  window: msg`Window`,
};

const REFUSALS = {
  'too-dear': msg`Not enough bolts.`,
  seen: msg`She saw that, and took your bolts.`,
};

/** The player's student at the back of the class, with the bolts and the tools. */
export function OwnDesk({ lesson, live, moves: { held, last, hold } }: MovesProps): ReactElement {
  const { t } = useLingui();
  const code = useOwnAvatar();
  const { bolts, charge, outcome } = lesson;
  const { tools } = planOf(lesson);
  const refusal = live && typeof last?.result === 'string' ? { ...last, why: last.result } : null;
  // The student's hand is raised while a move can be made.
  const canAct = live && lesson.moment !== 'watching' && bolts >= TOOL_RULES[held].cost;
  const look = outcome === 'lost' ? 2 : outcome === 'won' || canAct ? 0 : 1;

  return (
    <div className={styles.desk} data-live={live} data-tools={tools.length}>
      <div className={styles.student}>
        <Avatar code={code} look={look} />
        <p>{t`You`}</p>
      </div>
      {live && (
        <>
          <div
            className={styles.bolts}
            role="img"
            aria-label={t`${plural(bolts, { one: '# bolt', other: '# bolts' })}`}
            data-testid="bolts"
            data-refused={refusal ? refusal.count % 2 : undefined}
          >
            {Array.from({ length: MAX_BOLTS }, (_, at) => (
              <span
                key={at}
                data-coming={at === bolts && charge % SECONDS_A_BOLT > 0}
                data-full={at < bolts}
              >
                <Icon name="bolt" filled={at < bolts} />
              </span>
            ))}
          </div>
          {tools.length > 1 && (
            <div className={styles.tools} role="group" aria-label={t`Tools`}>
              {tools.map((tool) => (
                <ToolButton
                  key={tool}
                  tool={tool}
                  held={tool === held}
                  affordable={bolts >= TOOL_RULES[tool].cost}
                  onHold={hold}
                />
              ))}
            </div>
          )}
        </>
      )}
      <Announcer>{live ? t(TOOL_TEXTS[held]) : ''}</Announcer>
      {/* The space makes a second refusal differ from the first, so that it is spoken too. */}
      <Announcer>
        {refusal ? t(REFUSALS[refusal.why]) + '\u00a0'.repeat(refusal.count % 2) : ''}
      </Announcer>
    </div>
  );
}

const ToolButton = memo(function ToolButton(props: {
  tool: Tool;
  held: boolean;
  affordable: boolean;
  onHold: (tool: Tool) => void;
}): ReactElement {
  const { t } = useLingui();
  const { tool, held, affordable, onHold } = props;
  const press = usePress(() => onHold(tool));
  const { cost } = TOOL_RULES[tool];
  return (
    <button
      type="button"
      className={styles.tool}
      data-accent={TOOL_ACCENTS[tool]}
      data-affordable={affordable}
      aria-label={`${t(TOOL_TEXTS[tool])}, ${t`${plural({ bolts: cost }, { one: '# bolt', other: '# bolts' })}`}`}
      aria-pressed={held}
      aria-keyshortcuts={keyOfTool(tool)}
      {...press}
    >
      <span className={styles.picture}>{TOOL_ART[tool]}</span>
      <span className={styles.name}>{t(TOOL_TEXTS[tool])}</span>
      <span className={styles.cost}>
        {Array.from({ length: cost }, (_, at) => (
          <Icon key={at} name="bolt" filled />
        ))}
      </span>
      <kbd data-key={keyOfTool(tool)} />
    </button>
  );
});
