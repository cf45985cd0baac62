import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Preset } from '../../loopfile/agent.js';
import type { Env } from '../../process/environment.js';
import type { AgentCall } from '../call.js';
import { readInside } from '../checkout.js';
import { cliAdapter } from '../cli/driver.js';
import { AGENT_CLIS } from '../cli/facts.js';
import { anything, count, optionalNumber, text } from '../cli/fields.js';
import { parseEvent, type Transcript } from '../cli/transcript.js';

const PERMISSIONS: Record<Preset, string[]> = {
  'read-only': ['--deny-tool', 'write'],
  safe: ['--allow-tool', 'write'],
  standard: ['--allow-tool', 'write', 'shell'],
  full: ['--allow-all'],
};

const Event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('assistant.message'), data: z.object({ content: text }) }),
  z.object({
    type: z.literal('tool.execution_start'),
    data: z.object({ toolName: text, arguments: anything }),
  }),
  z.object({
    type: z.literal('tool.execution_complete'),
    data: z.object({ error: z.object({ code: text }) }),
  }),
  z.object({
    type: z.literal('session.error'),
    data: z.object({ message: text, statusCode: optionalNumber }),
  }),
  z.object({
    type: z.literal('model.call_failure'),
    data: z.object({ errorMessage: text, statusCode: optionalNumber }),
  }),
  z.object({ type: z.literal('result'), exitCode: optionalNumber }),
]);
const Tokens = z.object({
  inputTokens: count,
  outputTokens: count,
  cacheReadTokens: count,
  cacheWriteTokens: count,
});
const UsageFile = z.object({ modelMetrics: z.record(z.string(), z.object({ usage: Tokens })) });

const usageFile = ({ scratchDir }: AgentCall): string => join(scratchDir, 'copilot-usage.json');

function launch(call: AgentCall): { args: string[]; env: Env } {
  rmSync(usageFile(call), { force: true });
  return {
    args: [
      ...PERMISSIONS[call.preset],
      ...['--output-format', 'json', '--usage-output-file', usageFile(call)],
      ...['--no-auto-update', '--no-ask-user', '--no-custom-instructions'],
      // GitHub's own server would let the agent act with the Copilot token.
      '--disable-builtin-mcps',
      ...(call.agent.model ? ['--model', call.agent.model] : []),
    ],
    // This one also trusts the checkout, hooks and all.
    env: { COPILOT_ALLOW_ALL: undefined },
  };
}

function read(line: string, transcript: Transcript): void {
  const event = parseEvent(Event, line);
  switch (event?.type) {
    case 'assistant.message':
      transcript.said(event.data.content);
      return;
    case 'tool.execution_start':
      transcript.used(event.data.toolName, event.data.arguments);
      return;
    case 'tool.execution_complete':
      if (event.data.error.code === 'denied') transcript.deniedLast();
      return;
    case 'model.call_failure':
      // Stopping it later would lose its usage, which it writes only at the end.
      if (event.data.statusCode === 429 && !transcript.answered) {
        transcript.giveUp({ message: event.data.errorMessage, status: 429 }, 0);
      }
      return;
    case 'session.error':
      transcript.error = { message: event.data.message, status: event.data.statusCode };
      return;
    case 'result':
      transcript.completed = event.exitCode === 0;
  }
}

function finish(transcript: Transcript, call: AgentCall): void {
  const report = parseEvent(UsageFile, readInside(call.scratchDir, usageFile(call)) ?? '');
  const byModel = Object.entries(report?.modelMetrics ?? {});
  transcript.usage = byModel.map(([model, { usage }]) => ({ model, ...usage }));
}

export default cliAdapter({ facts: () => AGENT_CLIS['copilot-cli'], launch, read, finish });
