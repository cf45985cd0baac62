import { quote } from 'shell-quote';
import { formatWarning } from '../../loopfile/document/problem.js';
import type { Loop } from '../../loopfile/loop.js';
import type { Env } from '../../process/environment.js';
import { usd } from '../../text/format.js';
import { examineLoop } from '../doctor/loop.js';
import { detectCommands } from '../project.js';
import { gitHubSteps, pathsOf, section } from '../workflow/advice.js';
import { secretsOf } from '../workflow/needs.js';
import type { InitResult } from './init.js';
import { QUEUE_FILE } from './write.js';

/** What `init` wrote, and what is left for the user to do. */
export async function describeInit(
  result: InitResult,
  env: Env,
  testWasGiven: boolean,
): Promise<{ json: object; text: string }> {
  const { loop, path, warnings, workflows, site, draft } = result;
  const { template, choices } = draft;
  const files = [
    path,
    ...(template?.queue ? [QUEUE_FILE] : []),
    ...(workflows ? pathsOf(workflows, site) : []),
  ];
  const isGuess =
    template && choices.test === 'npm test' && !testWasGiven && !detectCommands(site.cwd);
  const problems = await obstacles(loop, site.cwd, env);
  const named = path === 'loopseal.yaml' ? '' : ` ${quote([path])}`;
  const here = [
    ...(isGuess
      ? [
          `No tests were found, so the loop runs \`npm test\`. Change that in ${path} if it is wrong.`,
        ]
      : []),
    ...problems,
    ...(template?.queue
      ? [`List your goals in ${QUEUE_FILE}, then run: loopseal queue`]
      : [`Read the goal in ${path}, then run: loopseal run${named}`]),
  ];
  const onGitHub = workflows ? gitHubSteps(loop, workflows, site) : [];
  const facts = [
    ...Object.entries(choices.agents).map(([name, { adapter = 'builtin', model }]) => [
      name,
      model ? `${adapter}, ${model}` : adapter,
    ]),
    ['tests', choices.test],
    ['set-up', choices.setup],
    ['budget', `${usd(loop.rails.maxCostUsd)} a run`],
  ];
  const text = [
    `Wrote ${files.join(', ')}`,
    ...facts.flatMap(([name = '', value]) => (value ? `  ${name.padEnd(9)} ${value}` : [])),
    ...warnings.map(formatWarning),
    ...section('To run it here:', here),
    ...section('To run it on GitHub:', onGitHub),
  ];
  return {
    json: {
      status: 'written',
      file: path,
      files,
      template: template?.name,
      ...choices,
      secrets: secretsOf(loop),
      warnings,
      next: [...here, ...onGitHub],
    },
    text: text.join('\n'),
  };
}

/** Agents that lack the same thing are mentioned once. */
async function obstacles(loop: Loop, cwd: string, env: Env): Promise<string[]> {
  const fixes = (await examineLoop(loop, cwd, env)).flatMap(({ fix }) => fix ?? []);
  return [...new Set(fixes.map((fix) => fix.replace(/^Agent "[^"]*"/, 'The loop')))];
}
