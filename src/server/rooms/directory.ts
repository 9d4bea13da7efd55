import type { Language } from '../../engine/languages';
import { hasName, type Room } from '../../engine/room/room';
import { HOST } from '../../engine/room/room-view';
import { CODE_LENGTH, type RoomRefusal, type Seat } from '../../protocol/room-messages';
import { newCode, newSecret, newSeed } from '../chance';
import { Limiter, rateOf } from './limiter';
import type { Limits } from '../limits';
import { isRudeName } from '../rude-names';
import { LiveRoom } from './live-room';
import { nicknamesIn } from './nicknames';

export interface Place {
  room: LiveRoom;
  id: number;
}

interface Application {
  code: string;
  nickname: string;
  language: Language;
}

/** The rooms of this process, by code. It decides who gets a seat. */
export class Directory {
  private readonly rooms = new Map<string, { room: LiveRoom; openedBy: string }>();
  private readonly wrongCodes: Limiter;
  /** Begins every token, which is how one from before a restart is known. */
  private readonly boot = newSecret();

  constructor(private readonly limits: Limits) {
    this.wrongCodes = new Limiter(rateOf(limits.wrongCodes));
  }

  open(state: Room, address: string): Seat | RoomRefusal {
    const { rooms, roomsPerAddress, roomIdleMs } = this.limits;
    const own = [...this.rooms.values()].filter(({ openedBy }) => openedBy === address);
    if (this.rooms.size >= rooms || own.length >= roomsPerAddress) return 'server-full';
    const code = this.newCode();
    const room = new LiveRoom(state, this.boot + newSecret(), roomIdleMs, () =>
      this.rooms.delete(code),
    );
    this.rooms.set(code, { room, openedBy: address });
    return { code, token: room.issueToken(HOST) };
  }

  join({ code, nickname, language }: Application, address: string): Seat | RoomRefusal {
    // Checked before the code is, or a right guess would still show through the limit.
    if (!this.wrongCodes.has(address)) return 'too-many-requests';
    const room = this.rooms.get(code)?.room;
    if (!room) {
      this.wrongCodes.take(address);
      return 'no-such-room';
    }
    const { state } = room;
    if (state.phase === 'ended') return 'game-over';
    if (state.locked) return 'room-locked';
    if (state.players.length >= this.limits.playersPerRoom) return 'room-full';
    if (isRudeName(nickname)) return 'rude-name';
    const wanted = nickname ? [nickname] : nicknamesIn(language, newSeed());
    const name = wanted.find((candidate) => !hasName(state, candidate));
    return name === undefined ? 'name-taken' : { code, token: room.admit(name) };
  }

  /** A wrong token gets the same answer as a wrong code, so this is no way to look for rooms. */
  find({ code, token }: Seat): Place | RoomRefusal {
    if (!token.startsWith(this.boot)) return 'server-restarted';
    const room = this.rooms.get(code)?.room;
    if (!room) return 'room-ended';
    const id = room.idOf(token);
    return typeof id === 'string' ? id : { room, id };
  }

  closeAll(): void {
    for (const { room } of this.rooms.values()) room.close();
  }

  private newCode(): string {
    const code = newCode(CODE_LENGTH);
    return this.rooms.has(code) ? this.newCode() : code;
  }
}
