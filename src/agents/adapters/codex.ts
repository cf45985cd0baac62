import { z } from 'zod';
import type { Preset } from '../../loopfile/agent.js';
import type { Env } from '../../process/environment.js';
import type { AgentCall } from '../call.js';
import { foldersUpwards } from '../checkout.js';
import { CodexUsage, readSession } from '../cli/codex-session.js';
import { cliAdapter } from '../cli/driver.js';
import { AGENT_CLIS } from '../cli/facts.js';
import { text } from '../cli/fields.js';
import { parseEvent, type Transcript } from '../cli/transcript.js';

const config = (...settings: string[]): string[] => settings.flatMap((setting) => ['-c', setting]);
/** A JSON string is also a TOML string. */
const quoted = JSON.stringify;

const sandbox = (mode: string, ...settings: string[]): string[] => [
  ...['--sandbox', mode],
  ...config('approval_policy="never"', ...settings),
];
const PERMISSIONS: Record<Preset, string[]> = {
  'read-only': sandbox('read-only'),
  safe: sandbox('workspace-write', 'sandbox_workspace_write.network_access=false'),
  standard: sandbox('workspace-write', 'sandbox_workspace_write.network_access=true'),
  full: ['--dangerously-bypass-approvals-and-sandbox'],
};

const Item = z.object({
  type: text,
  text,
  command: text,
  changes: z.array(z.object({ path: text })).catch([]),
});
const Event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('thread.started'), thread_id: text }),
  z.object({ type: z.enum(['item.started', 'item.completed']), item: Item }),
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: text }) }),
  z.object({
    type: z.literal('turn.completed'),
    usage: CodexUsage.optional(),
  }),
]);

function commandLine(call: AgentCall, env: Env): string[] {
  const distrust = foldersUpwards(call).map(
    (folder) => `${quoted(folder)}={trust_level="untrusted"}`,
  );
  return [
    ...['exec', '--json', '--skip-git-repo-check'],
    ...PERMISSIONS[call.preset],
    ...(call.agent.model ? ['--model', call.agent.model] : []),
    ...config(
      // A trusted project's .codex/ may start servers. Its AGENTS.md is in the prompt already.
      `projects={${distrust.join(',')}}`,
      'project_doc_max_bytes=0',
      'skills.include_instructions=false',
      'shell_environment_policy.ignore_default_excludes=false',
      'analytics.enabled=false',
      'check_for_update_on_startup=false',
      ...gateway(env),
    ),
  ];
}

/** Codex's own setting for a base URL first spends seconds on WebSockets; a provider does not. */
function gateway(env: Env): string[] {
  if (!env.OPENAI_BASE_URL) return [];
  const provider = `name="gateway",base_url=${quoted(env.OPENAI_BASE_URL)},env_key="CODEX_API_KEY",wire_api="responses",request_max_retries=2,stream_max_retries=2`;
  return ['model_provider="gateway"', `model_providers.gateway={${provider}}`];
}

function read(line: string, transcript: Transcript): void {
  const event = parseEvent(Event, line);
  switch (event?.type) {
    case 'thread.started':
      transcript.session = event.thread_id;
      return;
    case 'item.started':
      if (event.item.type === 'command_execution') transcript.used('shell', event.item.command);
      return;
    case 'item.completed':
      if (event.item.type === 'agent_message') transcript.said(event.item.text);
      for (const { path } of event.item.changes) transcript.used('edit', path);
      return;
    case 'turn.failed':
      transcript.error = event.error;
      return;
    case 'turn.completed':
      transcript.completed = true;
      if (event.usage) transcript.usage = [event.usage];
  }
}

function finish(transcript: Transcript, _call: AgentCall, env: Env): void {
  if (!transcript.session) return;
  const logged = readSession(transcript.session, env);
  const usage = transcript.usage[0] ?? logged.usage;
  if (usage) transcript.usage = [{ ...usage, model: logged.model }];
}

export default cliAdapter({
  facts: () => AGENT_CLIS.codex,
  host: 'openai',
  read,
  finish,
  readLog(line, transcript) {
    if (line.includes('patch rejected')) transcript.denied.push('apply_patch');
  },
  launch: (call, env) => ({
    args: commandLine(call, env),
    // `codex exec` does not read the usual variable. An unset secret arrives as an empty one.
    env: { CODEX_API_KEY: [env.CODEX_API_KEY, env.OPENAI_API_KEY].find(Boolean) },
  }),
});
