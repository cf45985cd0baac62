import { Refusal } from '../../errors/refusal.js';
import type { Toolset } from '../../loopfile/agent.js';
import type { AgentCall, CallAgent } from '../call.js';
import type { Meter } from './meter.js';
import { edit, read, write } from './tools/files.js';
import { runChecks } from './tools/run-checks.js';
import { glob, grep } from './tools/search.js';
import { readOnlyShell, shell } from './tools/shell.js';
import type { Tool } from './tools/tool.js';

const GROUPS: Record<string, Tool[]> = {
  filesystem: [read, write, edit, grep, glob],
  filesystem_ro: [read, grep, glob],
  shell: [shell],
  shell_ro: [readOnlyShell],
  checks: [runChecks],
};

export interface ToolContext {
  call: AgentCall;
  meter: Meter;
  callAgent: CallAgent;
  /** Takes what must be done when the call ends. */
  onClose: (close: () => Promise<void>) => void;
}

export async function toolsOf(context: ToolContext): Promise<Tool[]> {
  const { agent, preset } = context.call;
  const usual = preset === 'read-only' ? ['filesystem_ro', 'shell_ro'] : ['filesystem', 'shell'];
  const toolsets =
    agent.toolsets ?? [...usual, 'checks'].map((name) => ({ kind: 'group' as const, name }));
  const tools = new Set<Tool>();
  for (const toolset of toolsets) {
    for (const tool of await open(toolset, context)) tools.add(tool);
  }
  if (tools.has(readOnlyShell)) tools.delete(shell);
  return [...tools];
}

async function open(
  toolset: Toolset,
  { call, meter, callAgent, onClose }: ToolContext,
): Promise<Tool[]> {
  const missing = (name: string): never => {
    throw new Refusal(
      'unknown-toolset',
      `Agent "${call.agent.name}" has the toolset "${name}", which does not exist. Remove it.`,
    );
  };
  switch (toolset.kind) {
    case 'group':
      return GROUPS[toolset.name] ?? missing(toolset.name);
    case 'mcp':
      return (await import('./tools/mcp.js')).connect(toolset, call, onClose);
    case 'agent': {
      const callee = call.services.agents[toolset.agent] ?? missing(toolset.agent);
      return [(await import('./tools/agent.js')).agentTool(callee, meter, callAgent)];
    }
  }
}
