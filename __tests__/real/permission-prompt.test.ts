import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { quote } from 'shell-quote';
import { BUNDLE, cliJson, until } from '../support/cli.js';
import { FIX, LoopProject } from '../support/loop.js';
import { modelEnv, runCommand } from '../support/model/actions.js';
import { startModel } from '../support/model/server.js';

/** Starts a run on a pseudo-terminal, and waits until its agent asks to run a command. */
async function atThePrompt() {
  const worker = { adapter: 'builtin', model: 'anthropic/claude-sonnet-4-5' };
  const project = new LoopProject({ agents: { worker } });
  const { url } = await startModel((request) =>
    request.results.length === 0 ? runCommand(request, FIX) : { text: 'Done.' },
  );
  const command = `echo $$ > "$OUTSIDE/pid"; exec ${quote([process.execPath, BUNDLE, 'run'])}`;
  const terminal = spawn('script', ['-qec', `stty cols 100 rows 30; ${command}`, '/dev/null'], {
    cwd: project.dir,
    env: { ...project.env, ...modelEnv(url), TERM: 'xterm' },
  });
  const closed = once(terminal, 'close');
  let screen = '';
  terminal.stdout.setEncoding('utf8').on('data', (text) => (screen += text));
  await until(() => screen.includes('Allow it?') || terminal.exitCode !== null);
  return { project, terminal, closed };
}

test('a yes lets the command run', async () => {
  const { project, terminal, closed } = await atThePrompt();
  expect(project.read('answer.txt')).toBe('wrong\n');
  terminal.stdin.write('y');
  expect([(await closed)[0], project.read('answer.txt')]).toEqual([0, 'right\n']);
});

test('a signal withdraws the question, and pauses the run', async () => {
  const { project, closed } = await atThePrompt();
  process.kill(Number(project.noted('pid')), 'SIGTERM');
  await closed;
  expect((await cliJson(project, ['status'])).json.cause).toBe('cancelled');
  expect(project.read('answer.txt')).toBe('wrong\n');
});
