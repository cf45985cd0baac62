import type { Loop } from '../../loopfile/loop.js';
import { pathFrom } from '../../loopfile/read-file.js';
import type { Site } from '../site.js';
import { VENDOR_DIR } from './action-source.js';
import { deliveriesOf } from './design.js';
import type { Workflows } from './generate.js';
import { LEDGER_KEY, secretsOf } from './needs.js';

/** What the user sees of the files: each workflow, and the action as one folder. */
export function pathsOf({ workflows, action }: Workflows, { cwd, root }: Site): string[] {
  return [
    ...workflows.map(({ path }) => pathFrom(cwd, path)),
    ...(action.length > 0 ? [`${pathFrom(cwd, `${root}/${VENDOR_DIR}`)}/`] : []),
  ];
}

/** What is left to do before the workflow works. */
export function gitHubSteps(
  loop: Loop,
  { design, uses }: Workflows,
  { inRepository }: Site,
): string[] {
  const opensPullRequests = !design || deliveriesOf(design).includes('pull-request');
  return [
    ...secretsOf(loop).map((name) => `Add the secret ${name}: gh secret set ${name}`),
    `Optional, so that nobody can forge a checkpoint: openssl rand -hex 32 | gh secret set ${LEDGER_KEY}`,
    opensPullRequests &&
      'Allow GitHub Actions to create pull requests, in Settings → Actions → General.',
    uses !== undefined &&
      !/@[\da-f]{40}$/.test(uses) &&
      `${uses} can be moved. To pin it, pass --uses with a commit's hash.`,
    !inRepository && 'Make this folder a repository: git init',
    `Commit the new files to the default branch${uses ? '' : ', from which pull requests take the action'}.`,
    design?.grants.respond &&
      design.reach.others &&
      'Gates are answered in comments on a pull request. On any other event, a run parks at its first gate.',
  ].filter((step) => typeof step === 'string');
}

export const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];
