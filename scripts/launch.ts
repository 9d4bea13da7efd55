import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

export interface Launched {
  url: string;
  /** Resolves, once the process has gone, with its exit code and all the lines that it printed. */
  stop: (signal?: NodeJS.Signals) => Promise<{ code: number | null; lines: string[] }>;
}

/** Starts a server as a process of its own, and waits for it to print its address. */
export function launch(
  command: string,
  args: string[],
  hearLog?: (line: string) => void,
): Promise<Launched> {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  createInterface(child.stderr).on('line', hearLog ?? console.error);
  const closed = once(child, 'close');
  const lines: string[] = [];

  const stop: Launched['stop'] = async (signal) => {
    child.kill(signal);
    await closed;
    return { code: child.exitCode, lines };
  };

  return new Promise((resolve, reject) => {
    closed.then(() => reject(new Error(`${command} ended without serving.`)), reject);
    createInterface(child.stdout).on('line', (line) => {
      lines.push(line);
      const url = /http:\S+/.exec(line)?.[0];
      if (url) resolve({ url, stop });
    });
  });
}
