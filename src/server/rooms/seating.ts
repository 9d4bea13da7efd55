import type * as v from 'valibot';
import type { RoomSetup } from '@/engine/room/setup';
import type { REQUESTS, RoomRefusal, Seat } from '@/protocol/room-messages';
import { addressGroupOf, type Client } from '../access/clients';
import { tryCode } from '../access/limiter';
import { randomSecret, randomSeed } from '../chance';
import { isRudeName } from '../rude-names';
import type { Services } from '../services';
import { digestOf } from '../signing';
import type { Connection } from './events';
import type { LiveRoom } from './live-room';
import { nicknamesIn } from './nicknames';
import { seatWithKey, isNameFree } from './room-state';
import type { Screen } from './view-sender';

export interface Joiner {
  client: Client;
  connection: Connection;
  screen: Screen;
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

  constructor(private readonly services: Services) {
    this.tokenPrefix = digest(services.secret, 'rooms').slice(0, 8);
  }

  /** The same `attempt` gets the same room. */
  async create(
    setup: RoomSetup,
    joiner: Joiner,
    attempt = randomSecret(),
  ): Promise<GivenSeat | RoomRefusal> {
    const { rooms, limiters, secret } = this.services;
    if (!(await limiters.newRooms.take(joiner.client))) return 'too-many-requests';
    const stamp = this.tokenPrefix + digest(secret, 'stamp', attempt);
    const token = stamp + digest(secret, 'host', attempt);
    const opener = digest(secret, addressGroupOf(joiner.client));
    const code = await rooms.open({ version: 2, setup, stamp, hostKey: digest(token), opener });
    return code ? this.rejoin({ code, token }, joiner) : 'server-full';
  }

  /** The room that a typed code leads to. */
  async find(code: string, client: Client): Promise<LiveRoom | RoomRefusal> {
    const { rooms, limiters } = this.services;
    return (await tryCode(limiters, client, () => rooms.find(code))) ?? 'no-such-room';
  }

  async join(
    request: JoinRequest,
    { client, connection: line, screen }: Joiner,
  ): Promise<GivenSeat | RoomRefusal> {
    const { code, language, avatar, attempt = randomSecret() } = request;
    const room = await this.find(code, client);
    if (typeof room === 'string') return room;
    const { rooms, limits } = this.services;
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
      if (!nickname && !isNameFree(room.state, name, rooms.logs.now())) continue;
      const most = limits.playersPerRoom;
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
    const room = await this.services.rooms.find(seat.code);
    // Another room's token is taken to be from an earlier room with the same code.
    if (!room || !seat.token.startsWith(room.state.stamp)) return 'room-ended';
    const id = await room.admit({ type: 'sit', key: digest(seat.token), line }, screen);
    return typeof id === 'string' ? id : { room, id, seat };
  }
}

function digest(...texts: string[]): string {
  return digestOf(texts.join(' ')).slice(0, 22);
}
