import type { ReactElement } from 'react';
import { WordSourcePicker } from '@/records/packs/word-source-picker';
import type { OptionsProps } from '../games/room-game';
import { withPack } from './plan';

export function WordSourceChoice({ game, plan, onChange }: OptionsProps): ReactElement {
  return (
    <WordSourcePicker
      value={plan}
      onChange={(change) => onChange({ ...plan, ...change })}
      onPack={(pack) => onChange(withPack(plan, pack, game))}
    />
  );
}
