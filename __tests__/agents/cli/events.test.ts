// Endings that the real CLIs cannot be made to give at will. __tests__/real/ drives the real ones.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { AGENT_CLIS, type CliName } from '../../../src/agents/cli/facts.js';
import { checkAgent } from '../../../src/agents/index.js';
import { ChildEnvironments } from '../../../src/process/environment.js';
import type { ProcessRequest, RunProcess } from '../../../src/process/run-process.js';
import { agentSpec, callIn } from '../../support/agent-call.js';
import { Project, tempDir } from '../../support/project.js';

const ADAPTERS = Object.keys(AGENT_CLIS) as CliName[];
const project = new Project({}, { git: false });
const PATH = tempDir();
for (const { binary } of Object.values(AGENT_CLIS)) {
  writeFileSync(join(PATH, binary), '', { mode: 0o755 });
}

async function replay(
  adapter: CliName,
  events: unknown[],
  { code = 0, stderr = '', env = {}, model = 'anthropic/x' } = {},
) {
  let request!: ProcessRequest;
  const runProcess: RunProcess = async (given) => {
    request = given;
    for (const line of ['a warning', ...events.map((event) => JSON.stringify(event))]) {
      given.onLine?.(line, 'stdout');
    }
    return {
      ending: { kind: 'exited', code },
      stdout: '',
      stderr,
      output: stderr,
      omittedBytes: 0,
    };
  };
  return {
    ...(await callIn(project, { adapter, model }, { runProcess, env: { PATH, ...env } })),
    request,
  };
}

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

test('an argument that the CLI does not know costs nothing and stops the run', async () => {
  const call = await replay('codex', [], { code: 2, stderr: "error: unexpected argument '--x'" });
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

const KEYS = [
  'ANTHROPIC_API_KEY',
  'AWS_SECRET_ACCESS_KEY',
  'OPENAI_API_KEY',
  'GEMINI_API_KEY',
  'COPILOT_GITHUB_TOKEN',
  'GITHUB_TOKEN',
];

test.each<[CliName, string, string[]]>([
  ['claude-code', 'sonnet', ['ANTHROPIC_API_KEY', 'AWS_SECRET_ACCESS_KEY']],
  ['codex', 'gpt-5.5', ['OPENAI_API_KEY']],
  ['gemini', 'x', ['GEMINI_API_KEY']],
  ['opencode', 'openai/gpt-5.5', ['OPENAI_API_KEY']],
  ['opencode', 'amazon-bedrock/x', ['ANTHROPIC_API_KEY', 'AWS_SECRET_ACCESS_KEY']],
  ['copilot-cli', 'x', ['COPILOT_GITHUB_TOKEN']],
])("%s with %s gets only its provider's credentials", async (adapter, model, expected) => {
  const env = Object.fromEntries(KEYS.map((name) => [name, `the-value-${name.toLowerCase()}`]));
  const { request } = await replay(adapter, [], { env, model });
  expect(KEYS.filter((name) => request.env[name])).toEqual(expected);
});

test.each(ADAPTERS)(
  '%s: a missing CLI or key is found before anything is spent',
  async (adapter) => {
    const agent = agentSpec({ adapter, model: 'anthropic/x' });
    const check = (env: object) =>
      checkAgent(agent, new ChildEnvironments({ HOME: project.env.HOME, ...env }, []), project.dir);
    expect(await check({})).toContain(`npm install -g ${AGENT_CLIS[adapter].npmPackage}@`);
    // On macOS a login may always be in the keychain.
    const advice =
      process.platform === 'darwin'
        ? undefined
        : expect.stringMatching(/Set [A-Z_]+ to a valid key/);
    expect(await check({ PATH, ANTHROPIC_API_KEY: '' })).toEqual(advice);
    expect(
      await check({
        PATH,
        ...Object.fromEntries(KEYS.map((name) => [name, name.toLowerCase().slice(0, 7)])),
      }),
    ).toBeUndefined();
  },
);
