const MINUTE = 60_000;

/** A whole school shares one address, so what is counted by address is sized for a school. */
export const LIMITS = {
  connections: 10_000,
  rooms: 1000,
  roomsPerAddress: 100,
  playersPerRoom: 100,
  roomIdleMs: 60 * MINUTE,
  messageBytes: 128 * 1024,
  bodyBytes: 256 * 1024,

  /** By socket. Past `messages` each is refused, and past `flood` the socket is cut off. */
  messages: { burst: 40, perSecond: 15 },
  flood: { burst: 200, perSecond: 50 },
  /** By socket: tries at opening or joining a room. */
  entries: { burst: 10, perSecond: 0.5 },

  /** By address: calls to the API, and new sockets. */
  requests: { burst: 5000, perSecond: 300 },
  /** By address. At this pace it takes over a month to try every code. */
  wrongCodes: { burst: 300, perSecond: 1 },
  /** By address. Replaying costs by the length of the log, so that is what is counted. */
  submittedBytes: { burst: 2_000_000, perSecond: 40_000 },

  /** WordsAPI allows 2,500 free of charge. */
  wordCallsPerDay: 2400,
};

export type Limits = typeof LIMITS;
