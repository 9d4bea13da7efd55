import { createHash } from 'node:crypto';
import type * as v from 'valibot';
import type { RoomSetup } from '@/engine/room/setup';
import type { REQUESTS, RoomRefusal, Seat } from '@/protocol/room-messages';
import { addressGroupOf, type Client } from '../access/clients';
import type { Limiters } from '../access/limiter';
import { randomSecret, randomSeed } from '../chance';
import { isRudeName } from '../rude-names';
import type { Directory } from './directory';
import type { ConnectionId } from './events';
import type { LiveRoom } from './live-room';
import { nicknamesIn } from './nicknames';
import { seatWithKey, isNameFree } from './room-state';
import type { RoomClient } from './view-sender';

export interface Joiner {
  client: Client;
  connection: ConnectionId;
  screen: RoomClient;
}

export interface GivenSeat {
  room: LiveRoom;
  id: number;
  seat: Seat;
}

type JoinRequest = v.InferOutput<typeof REQUESTS.join>;

/** Decides who gets a seat. */
export class Seating {
  /** Tells this store's tokens from those of a store that has since been lost. */
  private readonly tokenPrefix: string;

  constructor(
    private readonly rooms: Directory,
    private readonly limiters: Limiters,
    private readonly playersPerRoom: number,
    private readonly secret: string,
  ) {
    this.tokenPrefix = digest(secret, 'rooms').slice(0, 8);
  }

  /** The same `attempt` gets the same room. */
  async create(
    setup: RoomSetup,
    joiner: Joiner,
    attempt = randomSecret(),
  ): Promise<GivenSeat | RoomRefusal> {
    if (!(await this.limiters.newRooms.take(joiner.client))) return 'too-many-requests';
    const stamp = this.tokenPrefix + digest(this.secret, 'stamp', attempt);
    const token = stamp + digest(this.secret, 'host', attempt);
    const opener = digest(this.secret, addressGroupOf(joiner.client));
    const code = await this.rooms.open({
      version: 2,
      setup,
      stamp,
      hostKey: digest(token),
      opener,
    });
    return code ? this.rejoin({ code, token }, joiner) : 'server-full';
  }

  /** The room that a code leads to. Wrong codes are counted against the client. */
  async find(code: string, client: Client): Promise<LiveRoom | RoomRefusal> {
    // Checked before the code is, or a right guess would still show through the limit.
    if (!(await this.limiters.wrongCodes.has(client))) return 'too-many-requests';
    const room = await this.rooms.find(code);
    if (!room) await this.limiters.wrongCodes.take(client);
    return room ?? 'no-such-room';
  }

  async join(
    request: JoinRequest,
    { client, connection: line, screen }: Joiner,
  ): Promise<GivenSeat | RoomRefusal> {
    const { code, language, avatar, attempt = randomSecret() } = request;
    const room = await this.find(code, client);
    if (typeof room === 'string') return room;
    const { stamp } = room.state;
    const { rules, sealing } = room.state.room.setup;
    const nickname = rules.madeUpNames ? '' : request.nickname;
    const sealed = sealing && request.sealed;
    const token = stamp + digest(stamp, attempt);
    const key = digest(token);
    if (!seatWithKey(room.state, key) && isRudeName(nickname)) return 'rude-name';
    const device = request.device && digest(stamp, request.device);

    // Someone else may take a made-up name while this one is on its way to the log.
    for (const name of nickname ? [nickname] : nicknamesIn(language, randomSeed())) {
      if (!nickname && !isNameFree(room.state, name, this.rooms.logs.now())) continue;
      const most = this.playersPerRoom;
      const arrival = { type: 'join', key, line, name, avatar, sealed, device, most } as const;
      const id = await room.admit(arrival, screen);
      if (id !== 'name-taken')
        return typeof id === 'string' ? id : { room, id, seat: { code, token } };
    }
    return 'name-taken';
  }

  /** A wrong token gets the same answer as a wrong code, so this is no way to look for rooms. */
  async rejoin(seat: Seat, { connection: line, screen }: Joiner): Promise<GivenSeat | RoomRefusal> {
    if (!seat.token.startsWith(this.tokenPrefix)) return 'server-restarted';
    const room = await this.rooms.find(seat.code);
    // Another room's token is taken to be from an earlier room with the same code.
    if (!room || !seat.token.startsWith(room.state.stamp)) return 'room-ended';
    const id = await room.admit({ type: 'sit', key: digest(seat.token), line }, screen);
    return typeof id === 'string' ? id : { room, id, seat };
  }
}

function digest(...texts: string[]): string {
  return createHash('sha256').update(texts.join(' ')).digest('base64url').slice(0, 22);
}
