import type { AgentSpec, Toolset } from '../agent.js';
import { listOf, type AgentFile, type WrittenAgent, type WrittenToolset } from '../written.js';

export function buildAgent(
  name: string,
  agent: WrittenAgent,
  file: Partial<AgentFile> = {},
): AgentSpec {
  const { adapter = 'builtin', permissions, env = {}, price } = agent;
  const { preset, raw } = typeof permissions === 'object' ? permissions : { preset: permissions };
  const instructions = [file.instructions, agent.instructions?.trim()].filter(Boolean);
  return {
    name,
    adapter,
    model: agent.model ?? file.model,
    env,
    preset,
    rawArguments: raw?.[adapter] ?? [],
    command: agent.command,
    fallback: agent.fallback,
    reserveUsd: agent.reserve_usd,
    price: price && { input: price.input, output: price.output },
    instructions: instructions.join('\n\n') || undefined,
    description: file.description,
    inputSchema: file.input_schema,
    api: agent.api,
    baseUrl: agent.base_url,
    toolsets: (agent.toolsets ?? file.toolsets)?.map(buildToolset),
    approvals: agent.approvals,
    skills: listOf(agent.skills),
  };
}

function buildToolset(toolset: WrittenToolset): Toolset {
  if (typeof toolset === 'string') return { kind: 'group', name: toolset };
  const { agent, mcp = '', command = '', args = [], env = {} } = toolset;
  return agent ? { kind: 'agent', agent } : { kind: 'mcp', name: mcp, command, args, env };
}
