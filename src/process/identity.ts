import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/**
 * When a live process started, in a form that only serves for comparing: a pid alone may have been
 * reused. Undefined once the process has ended, even if nobody has reaped it.
 */
export function startMark(pid: number): string | undefined {
  const [state, mark] = process.platform === 'linux' ? fromProc(pid) : fromPs(pid);
  return state && !state.startsWith('Z') ? mark : undefined;
}

function fromProc(pid: number): [state?: string, mark?: string] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    // The command's name may hold spaces, so fields are counted from the bracket that closes it.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return [fields[0], fields[19]];
  } catch {
    return [];
  }
}

function fromPs(pid: number): [state?: string, mark?: string] {
  const { stdout } = spawnSync('/bin/ps', ['-o', 'state=,lstart=', '-p', String(pid)], {
    encoding: 'utf8',
    env: { LC_ALL: 'C', TZ: 'UTC' },
  });
  const [state, ...started] = stdout.trim().split(/\W+/);
  return [state, started.join('')];
}
