import { Refusal } from '../../errors/refusal.js';
import type { Toolset } from '../../loopfile/agent.js';
import { editTool, readTool, writeTool } from './tools/files.js';
import { runChecks } from './tools/run-checks.js';
import { globTool, grepTool } from './tools/search.js';
import { readOnlyShell, shell } from './tools/shell.js';
import type { Tool, ToolContext } from './tools/tool.js';

const GROUPS: Record<string, Tool[]> = {
  filesystem: [readTool, writeTool, editTool, grepTool, globTool],
  filesystem_ro: [readTool, grepTool, globTool],
  shell: [shell],
  shell_ro: [readOnlyShell],
  checks: [runChecks],
};

export async function toolsOf(context: ToolContext): Promise<Tool[]> {
  const { agent, preset } = context.call;
  const usual = preset === 'read-only' ? ['filesystem_ro', 'shell_ro'] : ['filesystem', 'shell'];
  const toolsets =
    agent.toolsets ?? [...usual, 'checks'].map((name) => ({ kind: 'group' as const, name }));
  const tools = new Set<Tool>();
  for (const toolset of toolsets) {
    for (const tool of await openToolset(toolset, context)) tools.add(tool);
  }
  if (tools.has(readOnlyShell)) tools.delete(shell);
  return [...tools];
}

async function openToolset(toolset: Toolset, context: ToolContext): Promise<Tool[]> {
  const { call } = context;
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
      return (await import('./tools/mcp.js')).mcpTools(toolset, context);
    case 'agent': {
      const callee = call.services.agents[toolset.agent] ?? missing(toolset.agent);
      return [(await import('./tools/agent.js')).agentTool(callee, context)];
    }
  }
}
