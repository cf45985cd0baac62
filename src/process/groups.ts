import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startMark } from './identity.js';

export function signalGroup(leader: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-leader, signal);
  } catch {
    // The group has ended already.
  }
}

/** Notes a process group on disk, so that it can be ended even if this process is killed. */
export function registerGroup(registry: string, leader: number): () => void {
  const file = join(registry, `${leader}-${startMark(leader) ?? ''}`);
  mkdirSync(registry, { recursive: true });
  writeFileSync(file, '');
  return () => rmSync(file, { force: true });
}

/** Ends the groups that a killed process left running. */
export function endRegisteredGroups(registry: string): void {
  mkdirSync(registry, { recursive: true });
  for (const name of readdirSync(registry)) {
    const [pid, mark] = name.split('-');
    const leader = Number(pid);
    // A group outlives its leader, and its id is not reused while it has members.
    const current = startMark(leader);
    if (leader > 1 && (current === undefined || current === mark)) signalGroup(leader, 'SIGKILL');
    rmSync(join(registry, name), { force: true });
  }
}
