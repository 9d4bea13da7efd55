import { unsentFormat } from '@/records/document/history-record';
import { changeRecords, onRecordsChanged, type ChangeRecords } from '@/records/document/records';
import { allSecrets, newSecret, putFirst } from '@/shared/boxes/secrets';
import { localDate, watchVisibility } from '@/shared/browser/clock';
import { pause } from '@/shared/browser/pause';
import { hasServer } from '@/shared/browser/server';
import { reasonFor } from '@/shared/files/refusal';
import { closeCopy } from './copy-client';
import { FileCopy } from './file-copy';
import { keySecretsFormat } from './key-records';
import type { CopyPlace } from './key-save';
import { changeKeySave, keyStore, useCopyState } from './key-store';
import { forgetCopy, ServerCopy } from './server-copy';
import { copyKeysOf, type CopyKeys, type TeacherKey } from './teacher-key';

const RETRY_MS = [2000, 5000, 15_000];
const LONGEST_WAIT_MS = 60_000;
/** Changes that come in a burst go together. */
const GATHER_MS = 150;
/** A file is written whole, so a large one is written less often: for at most a tenth of the time. */
const FILE_REST = 10;

/** Keeps one key's copy up to date, for as long as this tab is open. */
class Keeper {
  private readonly keys: CopyKeys;
  private readonly copy: ServerCopy | FileCopy;
  private readonly stopping = new AbortController();
  private waking = new AbortController();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly key: TeacherKey,
    readonly place: CopyPlace,
  ) {
    this.keys = copyKeysOf(key);
    this.copy = new (place === 'server' ? ServerCopy : FileCopy)(this.keys, this.change);
    if (place !== 'download') void this.run();
  }

  /** Another tab may have erased everything, and nothing must be brought back after that. */
  private change: ChangeRecords = (work) =>
    changeRecords((document) =>
      this.isCurrent() ? work(document) : Promise.reject(new Error('Stopped')),
    );

  isCurrent(): boolean {
    const { key, place } = keyStore.latest();
    return key === this.key && place === this.place;
  }

  stop(): void {
    this.stopping.abort();
    this.waking.abort();
  }

  /** Brings the copy up to date, after any try that is under way. `isPressed` lets it ask for a file. */
  update({ isPressed = false } = {}): Promise<void> {
    const done = this.queue.then(() => this.updateOnce(isPressed));
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async updateOnce(isPressed: boolean): Promise<void> {
    const { copy } = this;
    try {
      if (copy instanceof FileCopy && this.place === 'download') await copy.download();
      else {
        if (copy instanceof FileCopy && isPressed) await copy.askToWrite();
        await copy.sync();
      }
      const secrets = await this.secretsOfKey();
      if (secrets.some((secret, at) => allSecrets()[at] !== secret)) putFirst(secrets);
      const { toClose } = keyStore.latest();
      if (toClose && hasServer) await closeCopy(toClose, 'key-changed');
      if (!this.isCurrent()) return;
      changeKeySave({ copiedAt: Date.now(), toClose: null });
      useCopyState.setState({ failure: null, metDamage: copy.metDamage });
      if (isPressed) this.waking.abort();
    } catch (error) {
      if (this.isCurrent()) await this.noteFailure(error);
      throw error;
    }
  }

  private async secretsOfKey(): Promise<string[]> {
    return (
      (await this.change((document) => document.get(keySecretsFormat, this.keys.id)))?.secrets ?? []
    );
  }

  private async noteFailure(error: unknown): Promise<void> {
    const reason = reasonFor(error, 'no-answer');
    // Whoever has the old key has its secret, so this device must set no more homework with that.
    if (
      ['key-changed', 'another-key'].includes(reason) &&
      (await this.secretsOfKey())[0] === allSecrets()[0]
    )
      putFirst([newSecret()]);
    if (reason === 'copy-deleted') {
      await this.change(forgetCopy);
      changeKeySave({ place: null, copiedAt: null });
    }
    useCopyState.setState({ failure: error as Error });
  }

  private async run(): Promise<void> {
    const { signal: stopped } = this.stopping;
    const wake = (): void => this.waking.abort();
    const stops = [
      onRecordsChanged((changed) => changed.has(unsentFormat.key) && wake()),
      watchVisibility(wake),
    ];
    addEventListener('online', wake, { signal: stopped });

    for (let failures = 0; !stopped.aborted;) {
      const { signal } = (this.waking = new AbortController());
      const began = performance.now();
      let rest = GATHER_MS;
      try {
        await this.update();
        failures = 0;
        if (this.place === 'file') rest += (performance.now() - began) * FILE_REST;
        // A browser has six connections to a server, so a hidden tab does not hold one open.
        await (document.hidden ? pause(LONGEST_WAIT_MS, signal) : this.copy.waitForChange(signal));
      } catch {
        await pause(RETRY_MS[failures++] ?? LONGEST_WAIT_MS, signal);
      }
      await pause(Math.min(rest, LONGEST_WAIT_MS), stopped);
    }
    for (const stop of stops) stop();
  }
}

let keeper: Keeper | null = null;

/** Starts, replaces or stops the keeper, to suit the key and the place that are saved now. */
export function currentKeeper(): Keeper | null {
  const { key, place } = keyStore.latest();
  if (keeper?.isCurrent()) return keeper;
  keeper?.stop();
  if (keeper) useCopyState.setState({ failure: null, metDamage: false });
  return (keeper = key && place ? new Keeper(key, place) : null);
}

keyStore.use.subscribe(currentKeeper);

/** It may be long in going up, so it is not waited for. For teachers says how it went. */
export function startCopying(): void {
  currentKeeper()
    ?.update({ isPressed: true })
    .catch(() => undefined);
}

export function copyAfterSave(): void {
  const { place, copiedAt } = keyStore.latest();
  const isDoneForToday =
    place === 'download' && copiedAt !== null && localDate(copiedAt) === localDate(Date.now());
  if (!isDoneForToday) startCopying();
}
