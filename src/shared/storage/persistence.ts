/** A page at a plain-http address has no storage manager. */
const manager = (): StorageManager | undefined => navigator.storage;

interface StorageUse {
  bytes: number | null;
  /** The browser has promised not to clear the data to make room. */
  kept: boolean;
}

export function askToKeepData(): void {
  // A refusal changes nothing, and the backup screen shows it.
  void manager()
    ?.persist?.()
    .catch(() => undefined);
}

export async function storageUse(): Promise<StorageUse> {
  try {
    const [estimate, kept] = await Promise.all([manager()?.estimate(), manager()?.persisted()]);
    return { bytes: estimate?.usage ?? null, kept: kept ?? false };
  } catch {
    return { bytes: null, kept: false };
  }
}
