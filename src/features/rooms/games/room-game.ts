import type { MessageDescriptor } from '@lingui/core';
import type { ComponentType, ReactNode } from 'react';
import type { HostView, PlayerView, RoomView } from '@/engine/room/room-view';
import type { RulesTraits } from '@/engine/room/round';
import type { RoomRoundSetup } from '@/engine/room/rules';
import type { RoomWay } from '@/engine/room/words/word-deal';
import type { Support } from '@/engine/supports';
import type { Tune } from '@/shared/sound/sounds';
import type { Hosted, Plan } from '../hosting/hosting-save';

/** The part of a game that a pupil's phone loads. */
export interface PhoneGame {
  /** The row of `ROOM_RULES` that runs its rounds. Several games may play the same one. */
  rules: RulesTraits;
  title: MessageDescriptor;
  /** What the class is told before it starts. */
  briefing: MessageDescriptor;
  /** A round and its reveal. Under rules that are `isWhole`, the ending too. */
  Phone: ComponentType<PhoneProps>;
  /** Takes the place of the usual one, on the phones and the projector. */
  Countdown?: ComponentType<CountdownProps>;
}

/** The whole of a game, as the host's device has it. */
export interface RoomGame extends PhoneGame {
  /** What the teacher is told as she chooses. */
  description: MessageDescriptor;
  hasTeams: boolean;
  hasReport: boolean;
  /** Whether Play in a room, on a pack's page, may start from it. */
  playsPacks: boolean;
  /** The seconds that a round may last, where null is no clock. */
  time: { options: readonly (number | null)[]; usual: (plan: Plan) => number };
  /** What is played with, at the top of the host's form. */
  Options: ComponentType<OptionsProps>;
  /** These two are folded away in it. */
  MoreOptions?: ComponentType<OptionsProps>;
  supports: readonly Support[];
  deal: (plan: Plan) => Promise<Deal | DealFault>;
  /** As `Phone`, for the projector. */
  Stage: ComponentType<StageProps>;
  tune: Tune;
  /** The way to play that its report names, if it is not the game's id. */
  wayOf?: (plan: Plan | undefined) => string;
}

/** The rounds go to the server, and the rest stays on the host's device. */
export interface Deal extends Partial<Pick<Hosted, 'faces' | 'packName'>> {
  rounds: RoomRoundSetup[];
}

/** Tells the teacher why nothing could be dealt. */
export type DealFault = MessageDescriptor;

export interface OptionsProps {
  game: RoomGame;
  plan: Plan;
  /** Those on offer, if not all are. */
  ways?: readonly RoomWay[];
  onChange: (plan: Plan) => void;
}

export interface StageProps {
  view: HostView;
  hosted: Pick<Hosted, 'plan' | 'faces'> | undefined;
  timeLeftMs: number | null;
  /** On the board, choices are lettered, and `spread` takes the place of the top five. */
  board?: { spread: ReactNode };
}

export interface PhoneProps {
  view: PlayerView;
  timeLeftMs: number | null;
}

export interface CountdownProps {
  game: PhoneGame;
  view: RoomView;
  seconds: number;
}
