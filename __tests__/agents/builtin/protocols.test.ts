import { describe, expect, test } from '@jest/globals';
import { DUMMY_KEY, useTool } from '../../support/model/actions.js';
import { inTurn } from '../../support/model/server.js';
import { Project } from '../../support/project.js';
import { converse, PROTOCOLS } from './scripted.js';

const folder = (files = {}) => new Project(files, { git: false });
const write = useTool('write', { path: 'a.txt', content: 'new' });

describe.each(PROTOCOLS)('over %s', (protocol, spec) => {
  test('uses a tool, replies, and records each step as it is paid for', async () => {
    const project = folder();
    const call = await converse(project, inTurn(write, { text: 'Done.' }), spec);
    expect(call.outcome).toEqual({ kind: 'replied', text: 'Done.' });
    expect(project.read('a.txt')).toBe('new');
    expect(call.requests[0]).toMatchObject({ protocol, key: DUMMY_KEY, body: { stream: true } });
    expect(call.spend).toEqual([]);
    expect(call.recorded).toMatchObject([
      { inputTokens: 1000, outputTokens: 100 },
      { agent: 'worker' },
    ]);
    expect(call.recorded[0].estimatedCostUsd).toBeGreaterThan(0);
  });

  test.each(['reset', 'close'] as const)(
    'a stream that ends by a %s is charged, and asked for again',
    async (cut) => {
      const replies = [{ text: 'VERDICT: pass', cut }, { text: 'Whole.' }];
      const call = await converse(folder(), () => replies.shift()!, spec);
      expect(call.outcome).toEqual({ kind: 'replied', text: 'Whole.' });
      expect(call.recorded).toHaveLength(2);
    },
  );

  test('a malformed or unknown tool call is explained to the model, and not run', async () => {
    const project = folder();
    const script = inTurn(
      useTool('write', '{"path": "a.txt", "cont'),
      useTool('write', { path: 'a.txt' }),
      useTool('erase', {}),
      { text: 'Done.' },
    );
    const call = await converse(project, script, spec);
    expect(call.outcome.kind).toBe('replied');
    expect(call.requests[3].results).toEqual([
      expect.stringMatching(/JSON/),
      expect.stringMatching(/content/),
      expect.stringMatching(/unavailable tool 'erase'/),
    ]);
    expect(project.has('a.txt')).toBe(false);
  });

  test('a bad key stops at the first answer, and names the variable', async () => {
    const call = await converse(folder(), () => ({ status: 401 }), spec);
    expect(call.outcome).toEqual({
      kind: 'unauthorized',
      message: expect.stringMatching(/Set \w+_API_KEY/),
    });
    expect([call.requests.length, call.recorded.length]).toEqual([1, 0]);
  });

  test('a full context is compacted, and the task survives', async () => {
    const project = folder({ 'big.txt': 'a line of filler\n'.repeat(1500) });
    let reads = 0;
    const call = await converse(
      project,
      ({ text }) => {
        if (text.length > 70_000) {
          return { status: 400, message: 'prompt is too long for the context window' };
        }
        return ++reads <= 6 ? useTool('read', { path: 'big.txt' }) : { text: 'Done.' };
      },
      spec,
    );
    expect(call.outcome.kind).toBe('replied');
    expect(call.requests.at(-1)?.text).toMatch(
      /Do the task\.[^]*already taken these steps[^]*- read big\.txt/,
    );
    expect(call.requests.filter(({ text }) => text.length > 70_000)).toHaveLength(1);
  });
});

test('a stream that always breaks is failed work, never a reply', async () => {
  const call = await converse(
    folder(),
    () => ({ text: 'VERDICT: pass', cut: 'close' }),
    PROTOCOLS[2][1],
  );
  expect(call.outcome).toMatchObject({
    kind: 'failed',
    message: expect.stringContaining('stream ended'),
  });
});

test('the prompt is marked for caching, and cached tokens cost less', async () => {
  const usage = { input: 10_000, output: 0 };
  const script = inTurn(
    { ...write, usage },
    { text: 'Done.', usage: { ...usage, cached: 10_000 } },
  );
  const { requests, recorded } = await converse(folder(), script);
  expect(requests[1].body.system[0].cache_control).toEqual({ type: 'ephemeral' });
  expect(requests[1].body.messages.at(-1).content[0].cache_control).toEqual({ type: 'ephemeral' });
  expect(recorded[1].estimatedCostUsd).toBeCloseTo(recorded[0].estimatedCostUsd / 10);
});

test('waits as long as Retry-After says', async () => {
  const times: number[] = [];
  const call = await converse(folder(), () =>
    times.push(Date.now()) === 1
      ? { status: 429, headers: { 'retry-after': '1.5' } }
      : { text: 'Done.' },
  );
  expect(call.outcome.kind).toBe('replied');
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(1490);
});

test.each([
  [
    { status: 429, headers: { 'retry-after': '3600' } },
    { kind: 'limited', quota: false, retryAfterMs: 3_600_000 },
  ],
  [
    { status: 429, code: 'insufficient_quota' },
    { kind: 'limited', quota: true },
  ],
  [
    { status: 429, message: 'Request too large for gpt-4.1 on tokens per min' },
    { kind: 'limited' },
  ],
  [{ status: 404 }, { kind: 'misconfigured' }],
  [{ status: 400, message: 'maximum context length exceeded' }, { kind: 'failed' }],
  [{ text: '' }, { kind: 'failed' }],
])('%j is not asked again', async (reply, outcome) => {
  const call = await converse(folder(), () => reply, PROTOCOLS[2][1]);
  expect(call.outcome).toMatchObject(outcome);
  expect(call.requests).toHaveLength(1);
});
