import type { Metering } from '../engine/call.js';
import { Refusal } from '../errors/refusal.js';
import type { AgentSpec } from '../loopfile/agent.js';
import type { ChildEnvironments } from '../process/environment.js';
import type { Adapter, AgentCall, CallResult } from './call.js';
import { ADAPTERS } from './table.js';

export async function callAgent(call: AgentCall): Promise<CallResult> {
  return (await adapterOf(call.agent)).call(call);
}

export function meteringOf(agent: AgentSpec): Metering {
  return ADAPTERS[agent.adapter]?.metering ?? 'reserved';
}

/** Before anything is spent: what would certainly stop this agent, and the fix. */
export async function checkAgent(
  agent: AgentSpec,
  environments: ChildEnvironments,
  cwd: string,
): Promise<string | undefined> {
  return (await adapterOf(agent)).check?.(agent, environments, cwd);
}

async function adapterOf(agent: AgentSpec): Promise<Adapter> {
  const entry = ADAPTERS[agent.adapter];
  if (!entry) throw new Refusal('unknown-adapter', `There is no ${agent.adapter} adapter.`);
  return (await entry.load()).default;
}
