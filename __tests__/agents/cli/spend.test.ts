import { expect, test } from '@jest/globals';
import { spendOfLostCall } from '../../../src/agents/index.js';
import { agentSpec } from '../../support/agent-call.js';
import { tempDir } from '../../support/project.js';
import { replay } from './replay.js';

const request = (id: string) => ({
  type: 'assistant',
  message: {
    id,
    model: 'claude-sonnet-4-5',
    usage: { input_tokens: 50_000, cache_read_input_tokens: 100_000 },
    content: [{ type: 'tool_use', name: 'Read' }],
  },
});

test('a Claude Code call that times out has spent at least what its requests showed', async () => {
  const events = [request('a'), request('a'), request('b')];
  expect(await replay('claude-code', events, { ending: { kind: 'timed-out' } })).toMatchObject({
    spend: 'unknown',
    partialSpend: [{ inputTokens: 300_000, estimatedCostUsd: expect.closeTo(0.36) }],
  });
});

test("a call's steps are found after a kill, but not those of the call before it", async () => {
  const scratchDir = tempDir();
  const lost = () => spendOfLostCall(agentSpec({ adapter: 'opencode' }), scratchDir);
  const step = { type: 'step_finish', part: { cost: 2, tokens: { input: 10 } } };
  await replay('opencode', [step, step], { scratchDir });
  expect(await lost()).toMatchObject([{ costUsd: 4, inputTokens: 20 }]);
  await replay('opencode', [], { scratchDir });
  expect(await lost()).toEqual([]);
});
