import { isCli, AGENT_CLIS } from '../../agents/cli/facts.js';
import { keyFix, mayHaveCredentials } from '../../agents/cli/readiness.js';
import { checkAgent } from '../../agents/index.js';
import { asRefusal } from '../../errors/system.js';
import type { AgentSpec } from '../../loopfile/agent.js';
import type { Command, Loop } from '../../loopfile/loop.js';
import type { ChildEnvironments, Env } from '../../process/environment.js';
import { which } from '../../process/which.js';
import { environmentsFor } from '../../run/environments.js';
import { oneLine } from '../../text/truncate.js';
import { ok, problem, type Checkup } from './checkup.js';
import { commandProblem } from './command.js';

/** Whether each agent and each command of a loop could start. */
export async function examineLoop(loop: Loop, cwd: string, env: Env): Promise<Checkup[]> {
  const environments = environmentsFor(loop, env);
  const agents = Object.values(loop.agents).map((agent) =>
    examine(`agent ${agent.name}`, [agent.adapter, agent.model].filter(Boolean).join(', '), () =>
      agentProblem(agent, environments, cwd),
    ),
  );
  const commands = commandsOf(loop).map(({ name, run, env: own }) =>
    examine(name, oneLine(run, 80), () => commandProblem(run, environments.for(own), cwd)),
  );
  return Promise.all([...agents, ...commands]);
}

function commandsOf({ setup, nodes }: Loop): (Pick<Command, 'run' | 'env'> & { name: string })[] {
  const testers = nodes.flatMap((node) =>
    node.role === 'tester' && node.run
      ? { name: `tester ${node.id}`, run: node.run, env: node.env }
      : [],
  );
  return setup ? [{ name: 'setup', ...setup }, ...testers] : testers;
}

async function examine(
  name: string,
  detail: string,
  findProblem: () => Promise<string | undefined> | string | undefined,
): Promise<Checkup> {
  try {
    const fix = await findProblem();
    return fix === undefined ? ok(name, detail) : problem(name, detail, fix);
  } catch (error) {
    return problem(name, detail, asRefusal(error).message);
  }
}

async function agentProblem(
  agent: AgentSpec,
  environments: ChildEnvironments,
  cwd: string,
): Promise<string | undefined> {
  const env = environments.for(agent.env);
  const first = await checkAgent(agent, environments, cwd);
  const facts =
    isCli(agent.adapter) && agent.adapter !== 'opencode' ? AGENT_CLIS[agent.adapter] : undefined;
  if (!facts || which(facts.binary, env, cwd)) return first;
  // A run names only the first obstacle. Someone who is setting up wants both.
  const lacksKey = !mayHaveCredentials(facts, environments.for(agent.env, [facts.provider]));
  return lacksKey ? `${first ?? ''} ${keyFix(facts)}` : first;
}
