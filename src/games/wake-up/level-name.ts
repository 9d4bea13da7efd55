import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { AnyLevelId } from '@/engine/wake-up/level-ids';

export function levelName(id: AnyLevelId): MessageDescriptor {
  return id === 'detention' ? msg`Detention` : msg`Level ${{ number: id }}`;
}
