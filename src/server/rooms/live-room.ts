import type { Room, RoomMove } from '../../engine/room/room';
import { HOST, roomGame, type RoomView } from '../../engine/room/room-view';
import { WORD_TIME_MS } from '../../engine/rounds/turn';
import type { RoomRefusal } from '../../protocol/room-messages';
import { newSecret } from '../chance';

/** Thirty guesses a second reach the projector as five updates. */
const HOST_UPDATE_MS = 200;

/** The room's side of a connection. */
export interface Screen {
  show: (view: RoomView) => void;
  dismiss: (reason: RoomRefusal) => void;
}

/** One room's rules joined to a clock and to screens. It knows of no other room, and of no socket. */
export class LiveRoom {
  private readonly tokens = new Map<number, string>();
  private readonly screens = new Map<number, Screen>();
  private lastId = HOST;
  private readonly idleTimer: NodeJS.Timeout;
  private wordTimer?: NodeJS.Timeout;
  private hostTimer?: NodeJS.Timeout;

  constructor(
    public state: Room,
    /** Begins each token, which is how a removed player's is known without being kept. */
    private readonly stamp: string,
    idleMs: number,
    private readonly onClose: () => void,
  ) {
    this.idleTimer = setTimeout(() => this.close(), idleMs);
  }

  issueToken(id: number): string {
    const token = this.stamp + newSecret();
    this.tokens.set(id, token);
    return token;
  }

  /** Another room's token is taken to be from an earlier room with the same code. */
  idOf(token: string): number | 'removed' | 'room-ended' {
    if (!token.startsWith(this.stamp)) return 'room-ended';
    return [...this.tokens].find(([, issued]) => issued === token)?.[0] ?? 'removed';
  }

  /** Null for a player who is no longer in the room. */
  view(id: number): RoomView | null {
    return roomGame.view(this.state, { id, now: now() });
  }

  /** Returns the new player's token. */
  admit(name: string): string {
    const id = ++this.lastId;
    this.dispatch({ type: 'join', id, name });
    return this.issueToken(id);
  }

  /** The newest screen takes the seat, since the one before may be a connection that has died. */
  attach(id: number, screen: Screen): void {
    this.dismiss(id, 'opened-elsewhere');
    this.screens.set(id, screen);
    this.dispatch({ type: 'presence', id, online: true });
  }

  detach(id: number): void {
    this.screens.delete(id);
    this.dispatch({ type: 'presence', id, online: false });
  }

  dispatch(action: RoomMove): void {
    const before = this.state;
    this.state = roomGame.reduce(before, { ...action, now: now() });
    if (this.state === before) return;
    // Phones in pockets connect and drop by themselves, which is no sign of play.
    if (action.type !== 'presence') this.idleTimer.refresh();
    if (action.type === 'remove') {
      this.tokens.delete(action.id);
      this.dismiss(action.id, 'removed');
    }

    const newPhase = this.state.phase !== before.phase;
    if (newPhase) this.setWordTimer();
    // A guess changes no other player's view, and its own is in the acknowledgement.
    if (newPhase || action.type === 'remove') for (const id of this.screens.keys()) this.show(id);
    else this.hostTimer ??= setTimeout(() => this.show(HOST), HOST_UPDATE_MS);
  }

  close(): void {
    for (const timer of [this.idleTimer, this.wordTimer, this.hostTimer]) clearTimeout(timer);
    for (const id of this.screens.keys()) this.dismiss(id, 'room-ended');
    this.onClose();
  }

  private setWordTimer(): void {
    clearTimeout(this.wordTimer);
    if (this.state.phase !== 'playing') return;
    this.wordTimer = setTimeout(() => this.dispatch({ type: 'end-word' }), WORD_TIME_MS);
  }

  private show(id: number): void {
    if (id === HOST) {
      clearTimeout(this.hostTimer);
      this.hostTimer = undefined;
    }
    const view = this.view(id);
    if (view) this.screens.get(id)?.show(view);
  }

  private dismiss(id: number, reason: RoomRefusal): void {
    this.screens.get(id)?.dismiss(reason);
    this.screens.delete(id);
  }
}

/** The monotonic clock, so that setting the machine's time takes nothing from a word. */
function now(): number {
  return Math.round(performance.now());
}
