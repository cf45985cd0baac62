import { expect, test } from '@jest/globals';
import { AGENTS, nodeOf } from '../sample.js';
import { accepted, planningLoop } from './sample.js';

const second = (after?: string) => ({
  graph: {
    more: { role: 'planner', agent: 'worker', generates: 'graph', after },
    again: { role: 'gate', after: 'more' },
  },
});

test('a second planner must wait for the first graph', async () => {
  await expect(planningLoop(second())).rejects.toThrow('graphs join one at a time');
  const { loop } = await accepted({}, second('approve'));
  expect(nodeOf(loop, 'more')?.after).toContain('test');
});

test('a mock planner proposes a graph, so that a rehearsal goes on', async () => {
  const keys = { agents: { ...AGENTS, worker: { adapter: 'mock' } }, plan: { coverage: true } };
  const { loop } = await accepted('The mock agent stood in.', keys);
  expect(nodeOf(loop, 'plan-mock-work')).toMatchObject({ agent: 'worker', after: ['approve'] });
});
