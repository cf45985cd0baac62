import { expect, test } from '@jest/globals';
import { graphOf } from '../../src/loopfile/graph.js';
import { AGENTS, edgesOf, FIX, loopfile, loopOf, nodeOf, SAMPLE, TEST } from './sample.js';

const PLAN = { role: 'planner', agent: 'worker' };
const CRITIC = { role: 'critic', agent: 'reviewer' };

test('fills in the defaults', async () => {
  const loop = await loopOf(SAMPLE);
  expect(loop).toMatchObject({
    rails: { maxIterations: 6, maxCostUsd: 5, replanLimit: 1, maxDepth: 5 },
    policy: { kind: 'all-pass' },
    concurrency: 4,
    guards: { protect: [], onProtectedChange: 'restore', holdout: [] },
    files: ['loopseal.yaml'],
  });
  expect(nodeOf(loop, 'test')).toMatchObject({ expect: { exit: 0 }, weight: 1, retries: 0 });
  expect(loop.nodes.map(({ timeoutMs }) => timeoutMs / 60_000)).toEqual([60, 30, 30]);
});

test('puts nodes in dependency order, and `of` implies `after`', async () => {
  const graph = { review: { ...CRITIC, of: 'fix' }, test: TEST, fix: FIX };
  expect(edgesOf(await loopOf(loopfile({ graph })))).toEqual(['fix: ', 'review: fix', 'test: fix']);
});

test('expands panels, and each reference to one', async () => {
  const graph = {
    fix: { ...FIX, panel: 2 },
    review: { role: 'critic', panel: ['reviewer', 'worker'], of: ['fix'] },
  };
  expect((await loopOf(loopfile({ graph }))).nodes).toMatchObject([
    { id: 'fix@1', agent: 'worker' },
    { id: 'fix@2', agent: 'worker' },
    { id: 'review@1', agent: 'reviewer', of: ['fix@1', 'fix@2'], after: ['fix@1', 'fix@2'] },
    { id: 'review@2', agent: 'worker' },
  ]);
});

test('a panel probes only under all-pass', async () => {
  const graph = { fix: FIX, review: { ...CRITIC, of: 'fix', panel: 2, probe: true } };
  const probing = await loopOf(loopfile({ graph }));
  expect(nodeOf(probing, 'review@1')).toMatchObject({ probe: undefined, after: ['fix'] });
  expect(nodeOf(probing, 'review@2')).toMatchObject({
    probe: 'review@1',
    after: ['fix', 'review@1'],
  });
  const voting = await loopOf(loopfile({ graph, verdict: { policy: { quorum: 1 } } }));
  expect(nodeOf(voting, 'review@2')).toMatchObject({ probe: undefined, after: ['fix'] });
});

test.each([
  [undefined, undefined, 3],
  [undefined, 1, 1],
  [2, 5, 2],
])('rounds of %s on a planner and %s on its critic give %s', async (own, lent, rounds) => {
  const graph = {
    plan: { ...PLAN, rounds: own },
    doubt: { ...CRITIC, of: 'plan', rounds: lent },
    fix: { ...FIX, after: 'doubt' },
    test: TEST,
  };
  expect(nodeOf(await loopOf(loopfile({ graph })), 'plan')).toMatchObject({ rounds });
});

test('a plan that rests on earlier work still has plan critics', async () => {
  const graph = {
    survey: FIX,
    plan: { ...PLAN, after: 'survey' },
    doubt: { ...CRITIC, of: 'plan' },
    fix: { ...FIX, after: 'doubt' },
    test: TEST,
  };
  const { nodes } = await loopOf(loopfile({ graph }));
  expect(graphOf(nodes).get('doubt')).toMatchObject({ checksPlan: true, concerns: ['plan'] });
});

test('holdout isolates every executor', async () => {
  const loop = await loopOf(loopfile({ holdout: ['hidden/**'] }));
  expect(nodeOf(loop, 'fix')).toMatchObject({ isolated: true });
});

test.each([
  [{ protect: 'tests' }, { guards: { protect: ['tests'] } }],
  [
    { protect: { paths: ['tests', '!a'], on_change: 'gate' } },
    { guards: { protect: ['tests', '!a'], onProtectedChange: 'gate' } },
  ],
  [{ scope: 'src/**' }, { guards: { scope: ['src/**'] } }],
  [{ verdict: { policy: { weighted: 0.5 } } }, { policy: { kind: 'weighted', share: 0.5 } }],
  [{ setup: 'npm ci' }, { setup: { run: 'npm ci', env: {}, timeoutMs: 1_800_000 } }],
  [{ setup: { run: 'make', timeout_ms: 9 } }, { setup: { run: 'make', timeoutMs: 9 } }],
  [{ ledger: true }, { ledger: '.loopseal/ledger.jsonl' }],
  [{ ledger: 'false' }, { ledger: undefined }],
  [{ preflight: [{ step: 'Backed up', done: true }] }, { preflight: [{ done: true }] }],
  [
    { triggers: ['manual', { interval: '15m' }, { interval: 90 }, { file_change: 'a/**' }] },
    { triggers: [{ kind: 'manual' }, { seconds: 900 }, { seconds: 90 }, { globs: ['a/**'] }] },
  ],
  [{ triggers: [{ cron: '0 3 * * MON' }] }, { triggers: [{ expression: '0 3 * * MON' }] }],
])('reads %j', async (keys, expected) => {
  expect(await loopOf(loopfile(keys))).toMatchObject(expected);
});

test("reads an agent's permissions and toolsets", async () => {
  const worker = {
    adapter: 'builtin',
    permissions: { preset: 'full', raw: { builtin: ['--a'], codex: ['--b'] } },
    toolsets: ['shell_ro', { agent: 'reviewer' }, { mcp: 'docs', command: 'node' }],
  };
  const { agents } = await loopOf(loopfile({ agents: { ...AGENTS, worker } }));
  expect(agents.worker).toMatchObject({
    preset: 'full',
    rawArguments: ['--a'],
    toolsets: [
      { kind: 'group', name: 'shell_ro' },
      { kind: 'agent', agent: 'reviewer' },
      { kind: 'mcp', name: 'docs', command: 'node', args: [], env: {} },
    ],
  });
});
