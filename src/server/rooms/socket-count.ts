import { addressGroupOf, type Client } from '../access/clients';
import type { Limits } from '../access/limits';

/** Counts a socket in, and gives the way to count it out. Null if there is no space for it. */
export function socketCount(limits: Limits): (client: Client) => (() => void) | null {
  const counts = new Map<string, number>();

  return (client) => {
    const allowed = new Map([
      ['all', limits.connections],
      [`group ${addressGroupOf(client)}`, limits.connectionsPerAddress],
    ]);
    if (client.sender)
      allowed.set(`sender ${client.address} ${client.sender}`, limits.connectionsPerSender);
    if ([...allowed].some(([key, most]) => (counts.get(key) ?? 0) >= most)) return null;

    function add(step: number): void {
      for (const key of allowed.keys()) {
        const count = (counts.get(key) ?? 0) + step;
        if (count > 0) counts.set(key, count);
        else counts.delete(key);
      }
    }
    add(1);
    return () => add(-1);
  };
}
