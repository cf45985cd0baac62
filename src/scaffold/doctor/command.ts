import type { Env } from '../../process/environment.js';
import { inShell, runProcess } from '../../process/run-process.js';
import { which } from '../../process/which.js';
import { missingCommand } from '../../testers/missing-command.js';

const PROBE_TIMEOUT_MS = 20_000;
/** A first word such as `./check.sh`, `../bin/test` or `/opt/test`. */
const STARTS_WITH_PATH = /^\s*(\.{0,2}\/[\w./-]+)(?:\s|$)/;

/** What would keep a line of shell from starting, and the fix. The line itself is not run. */
export async function commandProblem(
  run: string,
  env: Env,
  cwd: string,
): Promise<string | undefined> {
  const [, script] = STARTS_WITH_PATH.exec(run) ?? [];
  if (script && !which(script, env, cwd)) {
    return `${script} is missing or not executable. Create it and \`chmod +x\` it, or correct the command.`;
  }
  const missing = missingCommand(run, env, cwd);
  if (missing) return `\`${missing}\` is not on PATH. Install it, or correct the command.`;
  return missingModule(run, env, cwd);
}

/** To a loop, `python3 -m pytest` without pytest looks like a failing test, which agents are paid to fix. */
async function missingModule(run: string, env: Env, cwd: string): Promise<string | undefined> {
  const [, python, name] = /^\s*(python[\d.]*) -m (\w+)/.exec(run) ?? [];
  if (!python || !name) return undefined;
  const probe = `${python} -c 'import importlib.util as u; raise SystemExit(u.find_spec("${name}") is None)'`;
  const { ending } = await runProcess({ ...inShell(probe), cwd, env, timeoutMs: PROBE_TIMEOUT_MS });
  if (ending.kind !== 'exited' || ending.code === 0) return undefined;
  return `${which(python, env, cwd) ?? python} has no module ${name}. Activate the project's environment, or install it there.`;
}
