import { z } from 'zod';
import type { Preset } from '../../loopfile/agent.js';
import type { AgentCall } from '../call.js';
import { cliAdapter } from '../cli/driver.js';
import { AGENT_CLIS } from '../cli/facts.js';
import { anything, count, optionalNumber, optionalText, text } from '../cli/fields.js';
import { parseEvent, type Transcript } from '../cli/transcript.js';
import type { Usage } from '../usage.js';
import { describeToolCall } from '../tool-call.js';

const HEADLESS = ['-p', '--output-format', 'stream-json', '--verbose', '--no-session-persistence'];
/** A checkout's settings can run hooks, and can send the key to another host. */
const IGNORE_CHECKOUT = [
  '--setting-sources',
  'user',
  '--strict-mcp-config',
  '--disable-slash-commands',
];

// Bash is always on offer: with no rule to allow more, the CLI runs only what it knows to be
// read-only, such as `git diff`.
const READ = 'Read,Grep,Glob,Bash';
const EDIT = ['--permission-mode', 'acceptEdits', '--tools', `${READ},Edit,Write`];
const PERMISSIONS: Record<Preset, string[]> = {
  'read-only': ['--permission-mode', 'dontAsk', '--tools', READ],
  safe: EDIT,
  standard: [...EDIT, '--allowedTools', 'Bash'],
  full: ['--dangerously-skip-permissions'],
};
/** The CLI refuses to skip its checks for root, as whom many containers run. */
const FULL_AS_ROOT = [
  '--permission-mode',
  'acceptEdits',
  '--allowedTools',
  `${READ},Edit,Write,NotebookEdit,WebFetch,WebSearch`,
];

const Tokens = z.object({
  input_tokens: count,
  output_tokens: count,
  cache_read_input_tokens: count,
  cache_creation_input_tokens: count,
});
const ModelTokens = z.object({
  inputTokens: count,
  outputTokens: count,
  cacheReadInputTokens: count,
  cacheCreationInputTokens: count,
});
const Assistant = z.object({
  type: z.literal('assistant'),
  error: optionalText,
  message: z.object({
    content: z.array(z.object({ type: text, text, name: text, input: anything })),
  }),
});
const Result = z.object({
  type: z.literal('result'),
  subtype: text,
  is_error: z.boolean().catch(false),
  result: text,
  errors: z.array(text).catch([]),
  api_error_status: optionalNumber,
  total_cost_usd: optionalNumber,
  usage: Tokens.optional().catch(undefined),
  modelUsage: z.record(z.string(), ModelTokens).catch({}),
  permission_denials: z.array(z.object({ tool_name: text, tool_input: anything })).catch([]),
});
const Retry = z.object({
  type: z.literal('system'),
  attempt: count,
  error_status: optionalNumber,
  error: text,
});
const Event = z.discriminatedUnion('type', [Assistant, Result, Retry]);

function commandLine({ agent, preset, allowance }: AgentCall): string[] {
  return [
    ...HEADLESS,
    ...IGNORE_CHECKOUT,
    ...(preset === 'full' && process.getuid?.() === 0 ? FULL_AS_ROOT : PERMISSIONS[preset]),
    ...(agent.model ? ['--model', agent.model] : []),
    ...['--max-budget-usd', String(Math.max(Number(allowance.usd.toFixed(4)), 0.0001))],
  ];
}

function read(line: string, transcript: Transcript): void {
  const event = parseEvent(Event, line);
  if (event?.type === 'result') readResult(event, transcript);
  // Its first retry may renew a login. Any more are in vain, however many the user allows.
  if (
    event?.type === 'system' &&
    event.error_status === 401 &&
    event.attempt > 1 &&
    !transcript.answered
  ) {
    transcript.giveUp({ message: event.error, status: 401 }, 0);
  }
  // An API error is also announced as a message from the assistant.
  if (event?.type !== 'assistant' || event.error) return;
  for (const block of event.message.content) {
    if (block.type === 'text') transcript.said(block.text);
    if (block.type === 'tool_use') transcript.used(block.name, block.input);
  }
}

function readResult(result: z.infer<typeof Result>, transcript: Transcript): void {
  transcript.usage = [usageOf(result)];
  transcript.denied.push(
    ...result.permission_denials.map((one) => describeToolCall(one.tool_name, one.tool_input)),
  );
  if (result.subtype === 'error_max_budget_usd') {
    transcript.settled = { kind: 'out-of-budget' };
  } else if (result.is_error || result.subtype.startsWith('error')) {
    const message = result.result || result.errors.join('; ') || result.subtype;
    transcript.error = { message, status: result.api_error_status };
  } else {
    transcript.completed = true;
    transcript.reply = result.result;
  }
}

/** `usage` leaves out subagents and a call that broke the cap, so `modelUsage` comes first. */
function usageOf({ modelUsage, usage, total_cost_usd }: z.infer<typeof Result>): Usage {
  const perModel = Object.values(modelUsage);
  const sum = (key: keyof z.infer<typeof ModelTokens>, otherwise = 0): number =>
    perModel.reduce((total, one) => total + one[key], 0) || otherwise;
  const cacheReadTokens = sum('cacheReadInputTokens', usage?.cache_read_input_tokens);
  const cacheWriteTokens = sum('cacheCreationInputTokens', usage?.cache_creation_input_tokens);
  return {
    model: Object.keys(modelUsage).join(', ') || undefined,
    costUsd: total_cost_usd,
    inputTokens: sum('inputTokens', usage?.input_tokens) + cacheReadTokens + cacheWriteTokens,
    outputTokens: sum('outputTokens', usage?.output_tokens),
    cacheReadTokens,
    cacheWriteTokens,
  };
}

export default cliAdapter({
  facts: () => AGENT_CLIS['claude-code'],
  host: 'anthropic',
  read,
  launch: (call, env) => ({
    args: commandLine(call),
    env: {
      // Left alone, it retries even a bad key for three minutes.
      CLAUDE_CODE_MAX_RETRIES: env.CLAUDE_CODE_MAX_RETRIES ?? '2',
      // Otherwise `@/any/file` in a test's output would put that file in the prompt.
      CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      // A blind critic must not find the executor's account in the CLI's memory.
      CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
    },
  }),
});
