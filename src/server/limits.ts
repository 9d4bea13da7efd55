import { BOX_LIMITS } from '../protocol/boxes';
import { MESSAGE_BYTES } from '../protocol/room-setup';

const MINUTE = 60_000;
const DAY_SECONDS = 86_400;
const MIB = 1024 * 1024;

/** So many in a period, which begins with the first. */
export interface Allowance {
  most: number;
  seconds: number;
}

/** A whole school shares one address, so what is counted by address is sized for a school. */
export const LIMITS = {
  connections: 10_000,
  rooms: 1000,
  roomsPerAddress: 100,
  playersPerRoom: 300,
  roomIdleMs: 60 * MINUTE,
  /** In one room's log. The most players, each trying every letter of every word, make fewer. */
  roomEntries: 500_000,
  messageBytes: MESSAGE_BYTES,
  bodyBytes: 256 * 1024,

  /** By socket. Past `messages` each is refused, and past `flood` the socket is cut off. */
  messages: { burst: 40, perSecond: 15 },
  flood: { burst: 200, perSecond: 50 },
  /** By socket: tries at opening or joining a room. */
  entries: { burst: 10, perSecond: 0.5 },

  /** By address: calls to the API, and new sockets. */
  requests: { most: 5000, seconds: 15 },
  handshakes: { most: 5000, seconds: 15 },
  /** By address. */
  wrongPasscodes: { most: 20, seconds: 300 },
  /** By address. At this pace it takes over a month to try every code. */
  wrongCodes: { most: 300, seconds: 300 },
  /** By address. Replaying costs by the length of the log, so that is what is counted. */
  submittedBytes: { most: 2_000_000, seconds: 50 },

  box: BOX_LIMITS,
  /** In the whole store. */
  boxes: 100_000,
  storeBytes: 4096 * MIB,
  /** By address. The bytes are enough for 2,000 pupils each to send the largest photo. */
  newBoxes: { most: 2000, seconds: DAY_SECONDS },
  boxedBytes: { most: 600 * MIB, seconds: DAY_SECONDS },

  /** WordsAPI allows 2,500 free of charge. */
  wordCallsPerDay: 2400,
};

export type Limits = typeof LIMITS;

/** Many processes share the rooms and homework of a district. The sockets are still counted by process. */
export const CLUSTER_LIMITS: Limits = { ...LIMITS, rooms: 10_000, storeBytes: 65_536 * MIB };
