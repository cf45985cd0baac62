import { expect, test } from '@jest/globals';
import { AGENTS, nodeOf, TEST } from '../sample.js';
import { accepted, GRAPH, objections } from './sample.js';

const STRICT = {
  protect: ['tests'],
  scope: ['src/**', '!src/keys/**'],
  require: 'new_test',
  no_weaker_tests: true,
};

test('rails and guards may be tightened', async () => {
  const scope = ['src/api/**', '!src/keys/**'];
  const reply = { rails: { max_cost_usd: 2, max_tokens: 9 }, protect: ['a'], scope, holdout: 'h' };
  const { loop } = await accepted(reply, STRICT);
  expect(loop.rails).toMatchObject({ maxCostUsd: 2, maxTokens: 9, maxIterations: 6 });
  expect(loop.guards).toMatchObject({ protect: ['tests', 'a'], scope, noWeakerTests: true });
  expect(nodeOf(loop, 'fix')).toMatchObject({ isolated: true });
});

test.each<[object, string]>([
  [{ rails: { max_cost_usd: 6 } }, 'is above 5'],
  [{ rails: { replan_limit: 2 } }, 'is above 1'],
  [{ protect: ['!test/a.js'] }, 'adds an exclusion'],
  [{ protect: { paths: 'tests', on_change: 'gate' } }, 'would let protected files change'],
  [{ scope: ['**', '!src/keys/**'] }, 'reaches beyond'],
  [{ scope: ['src/**'] }, 'reaches beyond'],
  [{ scope: ['src/../a', '!src/keys/**'] }, 'reaches beyond'],
  [{ scope: ['!src/keys/**'] }, 'reaches beyond'],
  [{ require: 'change' }, 'asks for less'],
  [{ no_weaker_tests: false }, 'switches a guard off'],
  [{ canary: false }, 'switches a guard off'],
  [{ verdict: { policy: { quorum: 1 } } }, 'unknown key "verdict"'],
  [{ setup: 'make' }, 'unknown key "setup"'],
  [{ graph: { ...GRAPH, test: { ...TEST, env: { A: '$KEY' } } } }, 'has "env"'],
  [{ agents: { a: { adapter: 'codex', permissions: 'full' } } }, 'cannot give an agent'],
  [{ agents: { a: { adapter: 'codex', command: 'sh' } } }, 'cannot give an agent'],
  [{ agents: { a: { adapter: 'mock' } } }, 'an adapter that the loop uses already'],
  [{ agents: { a: { adapter: 'codex', model: '--yolo' } } }, 'read as an option'],
  [{ agents: { reviewer: { adapter: 'claude-code' } } }, "change one of the loop's agents"],
])('%j is refused', async (reply, words) => {
  expect(await objections(reply, STRICT)).toEqual([expect.stringContaining(words)]);
});

test('a new agent may do no more than the least of its adapter', async () => {
  const agents = {
    worker: { adapter: 'codex', permissions: 'full' },
    reviewer: { adapter: 'codex', permissions: 'read-only' },
  };
  const { loop } = await accepted({ agents: { a: { adapter: 'codex', model: 'm' } } }, { agents });
  expect(loop.agents.a).toMatchObject({ name: 'a', model: 'm', preset: 'read-only' });
});

test.each(['builtin', 'opencode'])(
  "a new %s agent cannot reach another provider's key",
  async (adapter) => {
    const keys = { agents: { ...AGENTS, cheap: { adapter, model: 'groq/small' } } };
    const using = (model?: string) => objections({ agents: { a: { adapter, model } } }, keys);
    expect(await using('groq/large')).toBeUndefined();
    for (const model of ['anthropic/claude-x', 'claude-x', undefined]) {
      expect(await using(model)).toEqual([expect.stringContaining('provider the loop uses')]);
    }
  },
);

test('stall_after adds no re-plan to a loop that would halt', async () => {
  const reply = { rails: { stall_after: 3 } };
  expect((await accepted(reply)).loop.rails.replanLimit).toBe(0);
  const rails = { max_iterations: 6, max_cost_usd: 5, stall_after: 4 };
  expect((await accepted(reply, { rails })).loop.rails.replanLimit).toBe(1);
});

test('a glob does not narrow a holdout of exclusions alone', async () => {
  const holdout = ['!src/**'];
  expect((await accepted({ holdout: 'h' }, { holdout })).loop.guards.holdout).toEqual(holdout);
});

test.each([
  [{ quorum: 1 }, { count: 2 }],
  [{ weighted: 0.5 }, { share: 0.75 }],
])("under %j, generated checks cannot outvote the loop's own", async (policy, raised) => {
  const keys = { verdict: { policy }, graph: { own: { ...TEST, after: 'approve' } } };
  expect((await accepted({}, keys)).loop.policy).toMatchObject(raised);
});
