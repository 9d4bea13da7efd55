import { BOX_LIMITS } from '@/protocol/boxes';
import { MAX_COPY_BYTES } from '@/protocol/copies';
import { MESSAGE_BYTES } from '@/protocol/room-setup';

const MINUTE = 60_000;
const DAY_SECONDS = 86_400;
const MIB = 1024 * 1024;
const GIB = 1024 * MIB;

/** So many in a period, which begins with the first. */
export interface Allowance {
  /** For an address's unnamed senders together. */
  most: number;
  /** For its named senders together. As many again, unless this says otherwise. */
  named?: number;
  /** For one named sender. */
  each?: number;
  seconds: number;
}

/** A whole school shares one address, so what is counted by address is sized for a school. */
export const LIMITS = {
  connections: 10_000,
  connectionsPerAddress: 4000,
  connectionsPerSender: 50,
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
  requests: { most: 5000, each: 1500, seconds: 15 },
  handshakes: { most: 5000, each: 100, seconds: 15 },
  /** By address. */
  wrongPasscodes: { most: 20, named: 100, each: 5, seconds: 300 },
  /** By address. At this pace it takes over a month to try every code. */
  wrongCodes: { most: 300, each: 20, seconds: 300 },
  /** By address. Replaying costs by the length of the log, so that is what is counted. */
  submittedBytes: { most: 2_000_000, each: 600_000, seconds: 50 },
  /** By address. It is `each` that matters: a room that is left open keeps its place for an hour. */
  newRooms: { most: 100_000, each: 30, seconds: 3600 },

  box: BOX_LIMITS,
  /** In the whole store, where homework may stay 540 days. A school of 2,000 fills a quarter. */
  boxes: 100_000,
  storeBytes: 16 * GIB,
  /** By address. */
  newBoxes: { most: 2000, each: 200, seconds: DAY_SECONDS },
  newPictures: { most: 10_000, each: 2000, seconds: DAY_SECONDS },
  /** By address, where anyone may make boxes. Enough for 2,000 pupils each to send the largest photo. */
  boxedBytes: { most: 600 * MIB, each: 75 * MIB, seconds: DAY_SECONDS },
  /** By box: how much of that it may use, however often it is emptied and filled. */
  chargedBytes: { most: 300 * MIB, seconds: DAY_SECONDS },

  copyBytes: MAX_COPY_BYTES,
  /** In the whole store, apart from the boxes, so that neither can crowd out the other. */
  copies: 10_000,
  copyStoreBytes: 64 * GIB,
  /** By address. */
  newCopies: { most: 500, each: 10, seconds: DAY_SECONDS },

  /** WordsAPI allows 2,500 free of charge. */
  wordCallsPerDay: 2400,
  /** By address. */
  onlineWords: { most: 2400, each: 200, seconds: DAY_SECONDS },
};

export type Limits = {
  [Name in keyof typeof LIMITS]: (typeof LIMITS)[Name] extends Allowance
    ? Allowance
    : (typeof LIMITS)[Name];
};

/** Many processes share the rooms and homework of a district. The sockets are still counted by process. */
export const CLUSTER_LIMITS: Limits = {
  ...LIMITS,
  rooms: 10_000,
  boxes: 400_000,
  storeBytes: 256 * GIB,
  copies: 100_000,
  copyStoreBytes: 1024 * GIB,
};
