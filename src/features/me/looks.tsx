import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useId, type ReactElement } from 'react';
import { LOOK_NAMES } from '@/records/stars/look-names';
import { starsFor } from '@/records/stars/unlocks';
import { useStars } from '@/records/stars/use-stars';
import { Avatar } from '@/shared/avatars/avatar';
import {
  CHOICES,
  PARTS,
  placeIn,
  withChoice,
  type AvatarCode,
  type Part,
} from '@/shared/avatars/avatar-code';
import { chooseForAvatar, useOwnAvatar } from '@/shared/avatars/own-avatar';
import palette from '@/shared/avatars/palette.module.css';
import { Icon } from '@/shared/ui/icon';
import { Panel } from '@/shared/ui/layout';
import styles from './looks.module.css';

const PART_NAMES = {
  skin: msg`Skin`,
  hair: msg`Hair`,
  colour: msg`Hair or scarf colour`,
  shirt: msg`Shirt`,
  glasses: msg`Glasses`,
  hat: msg`Hat`,
  pet: msg`Pet`,
};

const COLOUR_NAMES = {
  skin: [
    msg`Very light`,
    msg({ context: 'skin', message: `Light` }),
    msg`Medium light`,
    msg({ context: 'skin', message: `Medium` }),
    msg`Medium dark`,
    msg`Dark`,
  ],
  colour: [
    msg`Black`,
    msg`Dark brown`,
    msg`Light brown`,
    msg`Ginger`,
    msg`Blond`,
    msg`Pink`,
    msg`Teal`,
    msg`Blue`,
  ],
  shirt: [msg`Blue`, msg`Green`, msg`Yellow`, msg`Orange`, msg`Red`, msg`Pink`, msg`Violet`],
};

export function Looks(): ReactElement {
  const [code, stars] = [useOwnAvatar(), useStars()];
  return (
    <Panel>
      {PARTS.map((part) => (
        <PartPicker key={part} part={part} code={code} stars={stars} />
      ))}
    </Panel>
  );
}

function PartPicker(props: { part: Part; code: AvatarCode; stars: number }): ReactElement {
  const { t } = useLingui();
  const { part, code, stars } = props;
  const group = useId();
  const isColour = part === 'skin' || part === 'colour' || part === 'shirt';
  const names = isColour ? COLOUR_NAMES[part] : CHOICES[part].map((choice) => LOOK_NAMES[choice]);
  // A hat would hide the hair that is being chosen.
  const model = part === 'hair' ? withChoice(code, 'hat', 0) : code;

  return (
    <fieldset className={styles.part} data-colours={isColour}>
      <legend>{t(PART_NAMES[part])}</legend>
      {CHOICES[part].map((choice, place) => {
        const name = names[place] ? t(names[place]) : '';
        const chosen = placeIn(code, part) === place;
        const locked = !chosen && stars < starsFor(choice);
        return (
          <label key={choice} title={name} data-chosen={chosen} data-locked={locked}>
            <input
              type="radio"
              name={group}
              aria-label={
                locked
                  ? t`${name}, opens at ${plural({ stars: starsFor(choice) }, { one: '# star', other: '# stars' })}`
                  : name
              }
              checked={chosen}
              disabled={locked}
              onChange={() => chooseForAvatar(part, place)}
            />
            {isColour ? (
              <svg aria-hidden className={palette.art} viewBox="0 0 40 40">
                <circle cx={20} cy={20} r={18} fill={choice} stroke="var(--line)" />
              </svg>
            ) : (
              <Avatar code={withChoice(model, part, place)} />
            )}
            {locked && (
              <span className={styles.price} aria-hidden>
                <Icon name="star" filled />
                {starsFor(choice)}
              </span>
            )}
          </label>
        );
      })}
    </fieldset>
  );
}
