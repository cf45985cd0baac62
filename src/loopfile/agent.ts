import type { DeclaredEnv } from '../process/environment.js';

export type AdapterName =
  | 'claude-code'
  | 'codex'
  | 'gemini'
  | 'opencode'
  | 'copilot-cli'
  | 'ollama'
  | 'builtin'
  | 'shell'
  | 'mock';

export type Preset = 'read-only' | 'safe' | 'standard' | 'full';

export interface AgentSpec {
  name: string;
  adapter: AdapterName;
  model?: string;
  env: DeclaredEnv;
  /** Unset, the node's role decides. */
  preset?: Preset;
  /** Extra arguments for this agent's adapter, from `permissions.raw`. */
  rawArguments: string[];
  command?: string;
  fallback?: string;
  reserveUsd?: number;
  /** Dollars a million tokens. */
  price?: { input: number; output: number };
  /** From `instructions`, and the body of the agent's `file`. */
  instructions?: string;
  /** What another agent is told about this one, and must send to call it. */
  description?: string;
  inputSchema?: Record<string, unknown>;
  api?: 'messages' | 'responses' | 'chat';
  baseUrl?: string;
  toolsets?: Toolset[];
  approvals?: 'prompt' | 'approve_all' | 'reject_all';
  skills: string[];
}

/** An agent that names no preset may edit only in a node that changes the work. */
export function presetOf({ preset }: AgentSpec, writes: boolean): Preset {
  return preset ?? (writes ? 'safe' : 'read-only');
}

export type Toolset =
  | { kind: 'group'; name: string }
  | { kind: 'agent'; agent: string }
  | { kind: 'mcp'; name: string; command: string; args: string[]; env: DeclaredEnv };
