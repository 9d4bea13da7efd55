import type { ComponentProps, ComponentType } from 'react';
import { SupportSwitches } from '@/shared/settings/support-controls';
import type { OptionsProps } from '../games/room-game';

/** A switch for each of these supports. */
export function supportsOption(
  names: ComponentProps<typeof SupportSwitches>['names'],
): ComponentType<OptionsProps> {
  return ({ plan, onChange }) => (
    <SupportSwitches
      names={names}
      supports={plan.supports}
      onChange={(supports) => onChange({ ...plan, supports })}
    />
  );
}
