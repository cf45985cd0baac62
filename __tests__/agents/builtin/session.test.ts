import { expect, test } from '@jest/globals';
import { useTool } from '../../support/model/actions.js';
import { inTurn } from '../../support/model/server.js';
import { Project } from '../../support/project.js';
import { containing, converse, resultsOf } from './scripted.js';

test("run_checks gives the run's feedback", async () => {
  const services = { runChecks: async () => 'sum.test.js failed' };
  expect(await resultsOf(new Project(), [['run_checks', {}]], {}, { services })).toEqual([
    'sum.test.js failed',
  ]);
});

test("a skill's summary is in the prompt, and its body comes on demand", async () => {
  const project = new Project({
    '.agents/skills/sql/SKILL.md':
      '---\ndescription: Writing migrations\n---\nNever drop a column.',
  });
  const { requests } = await converse(
    project,
    inTurn(useTool('load_skill', { name: 'sql' }), { text: 'Done.' }),
    { skills: ['sql'] },
  );
  expect(requests[0].text).toContain('- sql: Writing migrations');
  expect(requests[0].text).not.toContain('Never drop');
  expect(requests[1].results).toEqual(containing('Never drop a column.'));
});
