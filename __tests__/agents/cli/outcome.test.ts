import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { CliName } from '../../../src/agents/cli/facts.js';
import { ADAPTERS, exited, replay } from './replay.js';

const said = {
  type: 'item.completed',
  item: { type: 'agent_message', text: 'Fixed the 429 rate limit.' },
};

test.each<[CliName, unknown[]]>([
  [
    'claude-code',
    [{ type: 'result', subtype: 'success', is_error: true, result: 'VERDICT: pass' }],
  ],
  ['claude-code', [{ type: 'result', subtype: 'success', is_error: false, result: ' ' }]],
  ['claude-code', [{ type: 'result', subtype: 'error_max_turns' }]],
  ['codex', [said]],
  [
    'gemini',
    [
      { type: 'message', role: 'user', content: 'VERDICT: pass' },
      { type: 'result', status: 'success' },
    ],
  ],
  [
    'gemini',
    [
      { type: 'message', role: 'assistant', content: 'Half' },
      { type: 'result', status: 'error' },
    ],
  ],
  [
    'opencode',
    [
      { type: 'text', part: { text: 'Next' } },
      { type: 'step_finish', part: { reason: 'tool-calls', tokens: {} } },
    ],
  ],
  [
    'opencode',
    [
      { type: 'text', part: { text: 'VERDICT: pass' } },
      { type: 'step_finish', part: { reason: 'length', tokens: {} } },
    ],
  ],
  [
    'copilot-cli',
    [
      { type: 'assistant.message', data: { content: 'Half' } },
      { type: 'result', exitCode: 1 },
    ],
  ],
])('exit 0 from %s is not a reply after %j', async (adapter, events) => {
  expect((await replay(adapter, events)).outcome.kind).toBe('failed');
});

test('a reply about a rate limit, or a reconnection, is not a failure', async () => {
  const call = await replay('codex', [
    { type: 'error', message: 'Reconnecting... 429' },
    said,
    { type: 'turn.completed' },
  ]);
  expect(call).toMatchObject({ outcome: { kind: 'replied' }, spend: 'unknown' });
});

test("Copilot's reply is all of its own last answer, and none of a subagent's", async () => {
  const { outcome } = await replay('copilot-cli', [
    { type: 'assistant.message', data: { content: 'FINDING: [high] a.ts:1 wrong', chunkIndex: 0 } },
    { type: 'assistant.message', data: { content: 'VERDICT: fail', chunkIndex: 1 } },
    { type: 'assistant.message', agentId: 'explorer', data: { content: 'VERDICT: pass' } },
    { type: 'result', exitCode: 0 },
  ]);
  expect(outcome).toEqual({ kind: 'replied', text: 'FINDING: [high] a.ts:1 wrong\nVERDICT: fail' });
});

const claudeError = (error: string) => [
  { type: 'assistant', error, message: { content: [] } },
  { type: 'result', is_error: true, result: 'In new words.' },
];
const copilotError = (errorType: string) => [
  { type: 'session.error', data: { errorType, message: 'In new words.' } },
];

test.each<[CliName, unknown[], object]>([
  ['claude-code', claudeError('authentication_failed'), { kind: 'unauthorized' }],
  ['claude-code', claudeError('billing_error'), { kind: 'limited', quota: true }],
  ['copilot-cli', copilotError('authentication'), { kind: 'unauthorized' }],
  ['copilot-cli', copilotError('quota'), { kind: 'limited', quota: true }],
])('%s is believed about the kind of error in %j', async (adapter, events, outcome) => {
  expect(await replay(adapter, events, { ending: exited(1) })).toMatchObject({
    outcome,
    spend: [],
  });
});

test('an argument that the CLI does not know costs nothing and stops the run', async () => {
  const call = await replay('codex', [], {
    ending: exited(2),
    stderr: "error: unexpected argument '--x'",
  });
  expect(call).toMatchObject({ outcome: { kind: 'misconfigured' }, spend: [] });
});

test.each(ADAPTERS)(
  '%s: no jumble of events crashes it, or passes without a closing one',
  async (adapter) => {
    const type = fc.constantFrom(
      'assistant',
      'system',
      'message',
      'text',
      'tool_use',
      'tool_result',
      'error',
      'item.completed',
      'turn.failed',
      'assistant.message',
      'session.error',
    );
    const key = fc.constantFrom(
      'message',
      'content',
      'item',
      'part',
      'data',
      'error',
      'text',
      'role',
      'type',
      'state',
    );
    const event = fc
      .tuple(type, fc.object({ key, maxDepth: 3 }))
      .map(([type, rest]) => ({ ...rest, type }));
    await fc.assert(
      fc.asyncProperty(fc.array(fc.oneof(event, fc.jsonValue())), async (events) => {
        expect((await replay(adapter, events)).outcome.kind).not.toBe('replied');
      }),
      { seed: 1, numRuns: 40 },
    );
  },
);
