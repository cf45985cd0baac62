import { fstatSync, realpathSync } from 'node:fs';

/** The files that stdout and stderr go to. With `2> run.log` in the workspace, the log is no part of the work. */
export function redirectedOutput(): string[] {
  return [1, 2].flatMap((fd) => {
    const stat = fstatSync(fd);
    return stat.isFile() && stat.nlink > 0 ? realpathSync(`/dev/fd/${fd}`) : [];
  });
}
