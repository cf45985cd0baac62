import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { quote } from 'shell-quote';
import { BUNDLE, cli, startCli, until } from '../support/cli.js';
import { FIX, FIX_AND_TEST, LoopProject, scripted } from '../support/loop.js';
import { GATED, release, secondTimeLucky, WAIT } from '../support/ui.js';

const ESCAPE = '\x1b[';
const GREEN = `${ESCAPE}32m`;

/** Runs the bundle on a pseudo-terminal. */
function onTerminal(project: LoopProject, args: string[], env = {}) {
  const command = quote([process.execPath, BUNDLE, ...args]);
  const child = spawn('script', ['-qec', `stty cols 100 rows 30; ${command}`, '/dev/null'], {
    cwd: project.dir,
    env: { ...project.env, TERM: 'xterm', ...env },
  });
  let screen = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (screen += text));
  return {
    type: (keys: string) => child.stdin.write(keys),
    shows: (text: string) => until(() => screen.includes(text) || child.exitCode !== null),
    done: once(child, 'close').then(([code]) => ({ code, screen })),
  };
}

test.each([
  ['in colour', {}, true],
  ['without colour under NO_COLOR', { NO_COLOR: '1' }, false],
])('a terminal shows the waves live, %s, and yields to a gate', async (_, env, colour) => {
  const slow = { ...FIX_AND_TEST.test, run: `printf 'half%s\\n' way; ${WAIT}` };
  const project = new LoopProject({
    agents: { worker: scripted(FIX) },
    graph: { ...GATED, test: slow },
  });
  const terminal = onTerminal(project, ['run'], env);

  await terminal.shows('halfway');
  release(project);
  await terminal.shows('Decide later');
  terminal.type(`${ESCAPE}B\r`);

  const { code, screen } = await terminal.done;
  expect(code).toBe(0);
  expect(screen).toContain('iteration 1 of 3 · $0.00 of $10.00');
  expect(screen).toMatch(/wave 2.* test +running .*halfway/);
  expect(screen.slice(0, screen.indexOf('halfway')).includes(GREEN)).toBe(colour);
});

test('piped, a run prints plain lines and ends in a command that moves it on', async () => {
  const project = secondTimeLucky({ rails: { max_iterations: 1 } });
  const { stdout, stderr } = await cli(project, ['run', '--state-dir', '../elsewhere']);

  expect(stdout + stderr).not.toContain(ESCAPE);
  const [, next] = /Go on: +loopseal (.*)/.exec(stdout) ?? [];
  expect((await cli(project, next.split(' '))).code).toBe(0);
});

test('the ending has a command that brings back what the run put back', async () => {
  const file = "it's [a] $note.md";
  const worker = scripted(`${FIX}; [ $CALL != 1 ] || echo mine > ${quote([file])}`);
  const project = new LoopProject(
    { agents: { worker }, protect: ['*.md'] },
    { [file]: 'theirs\n' },
  );
  const { stdout } = await cli(project, ['run']);
  expect(project.read(file)).toBe('theirs\n');

  execSync(/git --git-dir .*/.exec(stdout)?.[0] ?? 'false', { cwd: project.dir, env: project.env });
  expect([project.read(file), project.read('answer.txt')]).toEqual(['mine\n', 'right\n']);
});

test('the ending of a review has the review', async () => {
  const critic = scripted('printf "The names are clear.\\nVERDICT: pass\\nEVIDENCE: fine\\n"');
  const graph = { review: { role: 'critic', agent: 'critic' } };
  const project = new LoopProject({ agents: { critic }, graph });
  project.write({ 'answer.txt': 'changed\n' });

  expect((await cli(project, ['run'])).stdout).toMatch(
    /^The names are clear\.[^]*sample: verified/,
  );
});

test('`status --watch` and `logs --follow` keep up with a run, and end with it', async () => {
  const graph = { ...FIX_AND_TEST, test: { ...FIX_AND_TEST.test, run: `${WAIT}; echo tested` } };
  const project = new LoopProject({ agents: { worker: scripted('echo worked') }, graph });
  const run = startCli(project, ['run']);
  await until(() => run.seen.stderr.includes('test: started'));
  const watch = startCli(project, ['status', '--watch', '--json']);
  const follow = startCli(project, ['logs', '--follow']);

  await until(
    () => watch.seen.stderr.includes('test: started') && follow.seen.stdout.includes('worked'),
  );
  expect(follow.seen.stdout).not.toContain('tested');
  release(project);

  const [watched, followed] = await Promise.all([watch.done, follow.done, run.done]);
  expect(JSON.parse(watched.stdout).status).toBe('verified');
  expect(watched.stderr).toContain('test: pass');
  expect(followed.stdout.match(/^(worked|tested|── verified)/gm)).toEqual([
    'worked',
    'tested',
    '── verified',
  ]);
});
