// What a loop needs of the job that runs it.
import { AGENT_CLIS, installCommand, isCli } from '../../agents/cli/facts.js';
import { keyVariableOf } from '../../agents/facts.js';
import type { AgentSpec } from '../../loopfile/agent.js';
import type { Loop } from '../../loopfile/loop.js';
import { referencedName } from '../../process/environment.js';
import { declaredEnvs } from '../../run/environments.js';
import { unique } from '../../values/lists.js';

export const LEDGER_KEY = 'LOOPSEAL_LEDGER_KEY';

const ON_EVERY_RUNNER = /^(PATH|HOME|USER|SHELL|LANG|TMPDIR|PWD|CI|(GITHUB|RUNNER)_\w+)$/;

/** For the package managers that GitHub's runners lack. */
const TOOL_INSTALLS: Record<string, string> = {
  pnpm: 'corepack enable',
  yarn: 'corepack enable',
  bun: 'npm install -g bun',
  uv: 'pipx install uv',
  poetry: 'pipx install poetry',
};

const ALLOW_SANDBOX = [
  "# Ubuntu's default keeps Codex's sandbox from starting.",
  'sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0',
];

/** Every agent counts, since a fallback, a tool or a generated graph may call one that no node names. */
export function secretsOf(loop: Loop): string[] {
  const keys = Object.values(loop.agents).flatMap((agent) => keyOf(agent) ?? []);
  const named = declaredEnvs(loop).flatMap((env) =>
    Object.values(env).flatMap((value) => secretReadBy(value) ?? []),
  );
  return unique([...keys, ...named]);
}

/** An agent whose own `env` sets its key needs whatever that reads instead. */
function keyOf(agent: AgentSpec): string | undefined {
  const key = keyVariableOf(agent);
  const alternatives: readonly string[] = isCli(agent.adapter)
    ? AGENT_CLIS[agent.adapter].keyVariables
    : [];
  return [key, ...alternatives].some((name) => name && name in agent.env) ? undefined : key;
}

/** The secret that a value in an `env` reads. */
export function secretReadBy(value: string): string | undefined {
  const name = referencedName(value);
  return name === undefined || ON_EVERY_RUNNER.test(name) ? undefined : name;
}

/** Lines of shell that install the agents, and the tools that `commands` start with. */
export function installsOf(loop: Loop, commands: string[]): string[] {
  const adapters = Object.values(loop.agents).map(({ adapter }) => adapter);
  const tools = Object.entries(TOOL_INSTALLS).filter(([tool]) =>
    commands.some((run) => run.startsWith(`${tool} `)),
  );
  return unique([
    ...adapters.filter(isCli).map((adapter) => installCommand(AGENT_CLIS[adapter])),
    ...(adapters.includes('codex') ? ALLOW_SANDBOX : []),
    ...tools.map(([, install]) => install),
  ]);
}

export function asksPeople({ nodes, guards }: Loop): boolean {
  return guards.onProtectedChange === 'gate' || nodes.some(({ role }) => role === 'gate');
}
