import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useWall, type WallSign } from '@/records/wall/use-wall';
import { wallStore } from '@/records/wall/wall';
import { withSignMoved, type HungSign } from '@/records/wall/wall-save';
import { NeonSign } from '@/shared/signs/neon-sign';
import { SIGN_IDS } from '@/shared/signs/sign-ids';
import { SIGN_NAMES } from '@/shared/signs/sign-names';
import { Button, ButtonLink } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Panel, Row } from '@/shared/ui/layout';
import { SignDialog } from './sign-dialog';
import { useKeptFocus } from './use-kept-focus';
import styles from './wall.module.css';

/** Whole rows, whether the wall is three places wide or four. */
const PLACES_AT_ONCE = 12;

/** Her signs, each where she has hung it. */
export function Wall(): ReactElement {
  const { t } = useLingui();
  const signs = useWall();
  const [picked, pick] = useState<{ packId: string; isMoving: boolean } | null>(null);
  const held = signs.find(({ packId }) => packId === picked?.packId);
  const moving = picked?.isMoving ? held : undefined;
  const wall = useKeptFocus<HTMLDivElement>(Boolean(moving), 'button');
  // Signs from before there was a wall are stored with the first change to it.
  const change = (edit: (signs: HungSign[]) => HungSign[]): unknown =>
    wallStore.update(() => ({
      signs: edit(
        signs.map(({ packId, name, sign, place, lit }) => ({ packId, name, sign, place, lit })),
      ),
    }));
  if (signs.length === 0) return <EmptyWall />;

  const used = Math.max(...signs.map(({ place }) => place)) + 1;
  const length = moving ? Math.ceil((used + 1) / PLACES_AT_ONCE) * PLACES_AT_ONCE : used;
  function press(place: number, sign?: WallSign): void {
    if (moving) change((all) => withSignMoved(all, moving.packId, place));
    pick(moving || !sign ? null : { packId: sign.packId, isMoving: false });
  }
  return (
    <>
      {moving && (
        <Panel accent="yellow">
          <Row>
            <p role="status">{t`Where shall it hang?`}</p>
            <Button ref={focusOnMount} onClick={() => pick(null)}>{t`Cancel`}</Button>
          </Row>
        </Panel>
      )}
      <div ref={wall} className={styles.wall} data-moving={Boolean(moving)}>
        {Array.from({ length }, (_, place) => {
          const sign = signs.find((one) => one.place === place);
          if (!sign && !moving) return <div key={place} />;
          return (
            <button
              key={place}
              type="button"
              aria-label={sign ? undefined : t`Empty place ${{ number: place + 1 }}`}
              aria-haspopup={moving ? undefined : 'dialog'}
              data-held={sign && sign === moving}
              onClick={() => press(place, sign)}
            >
              {sign && <Hung sign={sign} />}
            </button>
          );
        })}
      </div>
      {held && !moving && (
        <SignDialog
          hung={held}
          onChoose={(sign) =>
            change((all) => all.map((one) => (one.packId === held.packId ? { ...one, sign } : one)))
          }
          onMove={() => pick({ packId: held.packId, isMoving: true })}
          onClose={() => pick(null)}
        />
      )}
    </>
  );
}

function Hung({ sign: { sign, name, lit, brightness, due } }: { sign: WallSign }): ReactElement {
  const { t, i18n } = useLingui();
  return (
    <span className={styles.hung} data-testid="sign" data-lit={lit} data-due={due}>
      <NeonSign {...{ sign, lit, brightness }} />
      <span className="visually-hidden">{t(SIGN_NAMES[sign])}: </span>
      <span className={styles.plate}>
        <bdi>{name}</bdi>{' '}
        {due > 0 ? (
          <em>{t`${plural(due, { one: '# word to light up', other: '# words to light up' })}`}</em>
        ) : (
          lit < 1 && <em>{t`${{ share: i18n.number(lit, { style: 'percent' }) }} lit`}</em>
        )}
      </span>
    </span>
  );
}

function EmptyWall(): ReactElement {
  const { t } = useLingui();
  return (
    <>
      <div className={styles.wall} aria-hidden>
        {SIGN_IDS.slice(0, 3).map((sign) => (
          <NeonSign key={sign} sign={sign} lit={0} />
        ))}
      </div>
      <Panel centred accent="cyan">
        <p>{t`Each pack that you learn lights a neon sign on this wall. Remember a word on a later day, and it earns a star.`}</p>
        <ButtonLink look="primary" icon="play" to="/packs">
          {t`Choose a pack`}
        </ButtonLink>
      </Panel>
    </>
  );
}
