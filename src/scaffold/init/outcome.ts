import { quote } from 'shell-quote';
import { formatWarning } from '../../loopfile/document/problem.js';
import { DEFAULT_PATHS } from '../../loopfile/load.js';
import type { Env } from '../../process/environment.js';
import { aligned } from '../../text/columns.js';
import { usd } from '../../text/format.js';
import { unique } from '../../values/lists.js';
import { examineLoop } from '../doctor/loop.js';
import { section } from '../section.js';
import { gitHubSteps, shownPaths } from '../workflow/advice.js';
import { secretsOf } from '../workflow/needs.js';
import type { InitResult } from './init.js';
import { QUEUE_FILE } from './write.js';

/** What `init` wrote, and what is left for the user to do. */
export async function describeInit(
  result: InitResult,
  env: Env,
): Promise<{ json: object; text: string }> {
  const { loop, path, warnings, workflows, destination, draft } = result;
  const { template, choices } = draft;
  const files = [
    path,
    ...(template?.queue ? [QUEUE_FILE] : []),
    ...(workflows ? shownPaths(workflows, destination) : []),
  ];
  const here = [...guesses(result), ...(await obstacles(result, env)), firstRun(result)];
  const onGitHub = workflows ? gitHubSteps(loop, workflows, destination) : [];
  const text = [
    `Wrote ${files.join(', ')}`,
    ...choiceLines(result),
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

function choiceLines({ draft: { choices }, loop }: InitResult): string[] {
  const rows = Object.entries(choices.agents).map(([name, { adapter = 'builtin', model }]) => [
    name,
    model ? `${adapter}, ${model}` : adapter,
  ]);
  if (choices.test) rows.push(['tests', choices.test]);
  if (choices.setup) rows.push(['set-up', choices.setup]);
  rows.push(['budget', `${usd(loop.rails.maxCostUsd)} a run`]);
  return aligned(rows).map((line) => `  ${line}`);
}

function guesses({ draft: { guessedTest, choices }, path }: InitResult): string[] {
  if (guessedTest === undefined || guessedTest !== choices.test) return [];
  return [
    `No tests were found, so the loop runs \`${guessedTest}\`. Change that in ${path} if it is wrong.`,
  ];
}

/** Agents that lack the same thing are mentioned once. */
async function obstacles({ loop, destination }: InitResult, env: Env): Promise<string[]> {
  const fixes = (await examineLoop(loop, destination.cwd, env)).flatMap(({ fix }) => fix ?? []);
  return unique(fixes.map((fix) => fix.replace(/^Agent "[^"]*"/, 'The loop')));
}

function firstRun({ draft, path }: InitResult): string {
  if (draft.template?.queue) return `List your goals in ${QUEUE_FILE}, then run: loopseal queue`;
  const argument = path === DEFAULT_PATHS[0] ? '' : ` ${quote([path])}`;
  return `Read the goal in ${path}, then run: loopseal run${argument}`;
}
