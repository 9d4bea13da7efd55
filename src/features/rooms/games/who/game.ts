import { msg } from '@lingui/core/macro';
import { dealFaces, roundOfFace } from '@/engine/room/who/who-deal';
import { QUESTION_SECONDS } from '@/features/rooms/hosting/plan';
import { findClass } from '@/records/classes/classes';
import { newSeed } from '@/shared/browser/chance';
import type { RoomGame } from '../room-game';
import { whoOnPhone } from './phone';
import { ClassChoice, ReadAloudSwitch } from './who-options';
import { WhoStage } from './who-stage';

const TOO_FEW = msg`This game needs four people with different names, and at least one photo.`;

export const who: RoomGame = {
  ...whoOnPhone,
  description: msg`An icebreaker: a face from your class, and four names to choose from.`,
  hasTeams: true,
  hasReport: false,
  playsPacks: false,
  time: { options: QUESTION_SECONDS, usual: () => 15 },
  Options: ClassChoice,
  MoreOptions: ReadAloudSwitch,
  supports: [],
  async deal({ classId, leftOut, count }) {
    const { people = [] } = (await findClass(classId ?? '')) ?? {};
    const included = people.filter(({ id }) => !leftOut.includes(id));
    const faces = dealFaces(included, count, newSeed());
    return faces.length > 0 ? { rounds: faces.map(roundOfFace), faces } : TOO_FEW;
  },
  Stage: WhoStage,
  tune: 'arcade',
};
