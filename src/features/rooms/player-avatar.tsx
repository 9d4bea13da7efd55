import type { ReactElement } from 'react';
import type { PlayerStanding } from '@/engine/room/standings';
import { Avatar } from '@/shared/avatars/avatar';
import { CHOICES } from '@/shared/avatars/avatar-code';

interface PlayerAvatarProps {
  player: Pick<PlayerStanding, 'id' | 'avatar'>;
  look?: number;
}

/** A player with no student of their own is lent one, unlike those of the players next to them. */
export function PlayerAvatar({ player: { id, avatar }, look }: PlayerAvatarProps): ReactElement {
  const { skin, hair, colour, shirt } = CHOICES;
  const places = [
    id % skin.length,
    (id * 3) % hair.length,
    (id * 5) % colour.length,
    id % shirt.length,
  ];
  return <Avatar code={avatar || places.map((place) => place.toString(36)).join('')} look={look} />;
}
