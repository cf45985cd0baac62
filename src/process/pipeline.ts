import { constants, lstatSync, readdirSync, readlinkSync } from 'node:fs';

/**
 * The files that the rest of a shell pipeline has open for writing, such as the log of `| tee log`.
 * Only Linux's /proc can tell, so elsewhere there are none.
 */
export function filesWrittenDownstream(): string[] {
  const self = String(process.pid);
  const stages = new Set([self]);
  for (const stage of stages) readersOf(stage).forEach((reader) => stages.add(reader));
  stages.delete(self);
  return [...stages].flatMap(filesWrittenBy);
}

/** The processes whose stdin is this one's stdout or stderr. */
function readersOf(pid: string): string[] {
  const pipes = ['1', '2']
    .flatMap((fd) => targetOf(pid, fd))
    .filter((to) => to.startsWith('pipe:'));
  if (pipes.length === 0) return [];
  return readdirSync('/proc').filter((other) =>
    targetOf(other, '0').some((target) => pipes.includes(target)),
  );
}

function filesWrittenBy(pid: string): string[] {
  // The mode of a link in /proc/<pid>/fd says how its file was opened.
  const isWritten = (fd: string): boolean =>
    (lstatSync(`/proc/${pid}/fd/${fd}`).mode & constants.S_IWUSR) !== 0;
  return whatIsVisible(() => readdirSync(`/proc/${pid}/fd`).filter(isWritten))
    .flatMap((fd) => targetOf(pid, fd))
    .filter((target) => target.startsWith('/'));
}

const targetOf = (pid: string, fd: string): string[] =>
  whatIsVisible(() => [readlinkSync(`/proc/${pid}/fd/${fd}`)]);

/** A process may have ended, or be another user's. */
function whatIsVisible(look: () => string[]): string[] {
  try {
    return look();
  } catch {
    return [];
  }
}
