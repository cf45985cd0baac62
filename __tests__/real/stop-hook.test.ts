import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { BUNDLE } from '../support/cli.js';
import { FIX, LoopProject, scripted } from '../support/loop.js';
import { modelEnv, runCommand } from '../support/model/actions.js';
import { startModel, type Script } from '../support/model/server.js';
import { pathWith, realTool } from '../support/real-tools.js';

const run = promisify(execFile);

/** Installs the hook from a path that no shell would take as it is, then runs Claude Code. */
async function converse(script: Script) {
  const project = new LoopProject({ agents: { worker: scripted(FIX) } });
  const copy = join(project.outside, "it's $HOME & more");
  cpSync(dirname(BUNDLE), join(copy, 'dist'), { recursive: true });
  cpSync('package.json', join(copy, 'package.json'));
  const model = await startModel(script);
  const env = {
    ...project.env,
    ...modelEnv(model.url),
    PATH: pathWith('claude'),
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  };
  const options = { cwd: project.dir, env };
  await run(process.execPath, [join(copy, 'dist/index.js'), 'hooks', 'claude', '--write'], options);

  const claude = run(
    realTool('claude'),
    ['-p', 'Make the answer right.', '--allowedTools', 'Bash'],
    options,
  );
  claude.child.stdin?.end();
  const { stdout } = await claude;
  const blocks = model.requests.at(-1)?.text.match(/(?<=checks do not pass \(try )\d/g);
  return { project, stdout, blocks: [...new Set(blocks)] };
}

test('blocks Claude Code with the findings, and releases it once they are fixed', async () => {
  const { project, stdout, blocks } = await converse((request) => {
    const told = /"nowhere" is not in the repository.*the answer is wrong/s.test(request.text);
    if (request.results.length === 0) return runCommand(request, `echo "import 'nowhere';" > a.js`);
    if (request.results.length > 1) return { text: 'Fixed.' };
    return told ? runCommand(request, `echo > a.js; ${FIX}`) : { text: 'All done.' };
  });
  expect([stdout.trim(), blocks, project.read('answer.txt')]).toEqual(['Fixed.', ['1'], 'right\n']);
});

test('lets a model that never fixes anything stop after five blocks', async () => {
  expect((await converse(() => ({ text: 'All done.' }))).blocks).toEqual(['1', '2', '3', '4', '5']);
});
