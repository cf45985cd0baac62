import { expect, test } from '@jest/globals';
import { cliJson } from '../../support/cli.js';
import { LoopProject, scripted } from '../../support/loop.js';

const graph = {
  fix: { role: 'executor', agent: 'worker' },
  scan: { role: 'tester', after: 'fix', scan: 'auto' },
};
const INVENT = `echo "import 'nowhere';" > a.js`;

test("feeds findings back, and reads only the run's own change", async () => {
  const worker = scripted(
    `if [ $CALL = 1 ]; then ${INVENT}; else echo 'try { a(); } catch {}' > a.js; fi`,
  );
  const project = new LoopProject({ agents: { worker }, graph });
  project.write({ 'mine.js': "import 'uncommitted';" });
  const { json } = await cliJson(project, ['run']);
  expect(json).toMatchObject({ status: 'verified', iterations: 2 });
  expect(project.prompt('fix', 2)).toContain('a.js:1 [imports] "nowhere"');
  expect(json.gaps).toContainEqual({
    node: 'scan',
    gap: expect.stringContaining('[errors, advisory]'),
  });
});

test('an agent cannot suppress a finding', async () => {
  const suppress =
    "mkdir -p .loopseal; echo 'suppressions: [{check: imports, path: a.js, reason: x}]' > .loopseal/suppressions.yml";
  const project = new LoopProject({
    agents: { worker: scripted(`${INVENT}; ${suppress}`) },
    graph,
  });
  expect((await cliJson(project, ['run'])).json.status).toBe('halted');
  expect(project.has('.loopseal/suppressions.yml')).toBe(false);
});
