import { Refusal } from '../../errors/refusal.js';
import type { Loop } from '../../loopfile/loop.js';
import { referencedName } from '../../process/environment.js';
import { agentsInUse } from '../../run/preflight.js';
import type { JobContext } from '../context.js';
import type { Checkout } from './checkout.js';

/** Refuses to run a stranger's code in a job that has this repository's secrets. */
export function refuseUntrustedCode(context: JobContext, { head }: Checkout): void {
  const { event, fromFork, payload, sha } = context;
  const leftDefaultBranch = head !== undefined && head.sha !== sha;
  if (
    fromFork &&
    (event === 'pull_request_target' || (event === 'workflow_run' && leftDefaultBranch))
  ) {
    throw new Refusal(
      'untrusted-code',
      `Refusing to run a fork's code under ${event}, where it could take this repository's secrets and token. Trigger the workflow with \`on: pull_request\` instead.`,
    );
  }
  if (event === 'pull_request_target' && !leftDefaultBranch) {
    throw new Refusal(
      'base-checkout',
      'Under pull_request_target the base is checked out, so a verdict would say nothing about the pull request. Trigger the workflow with `on: pull_request` instead.',
    );
  }
  if (event === 'issue_comment' && payload.issue?.pull_request && leftDefaultBranch) {
    throw new Refusal(
      'untrusted-code',
      "Refusing to run a pull request's code under issue_comment, where it could take this repository's secrets and token. Use `command: respond` there: it re-runs the pull request's own workflow.",
    );
  }
}

/** Why a secret may be missing although the repository has it. */
export function withheldSecrets({ fromFork, byDependabot }: JobContext): string | undefined {
  if (fromFork) {
    return "GitHub gives a fork's pull request no secrets, so no agent can run. `command: check` runs the testers without them.";
  }
  return byDependabot
    ? 'A run that Dependabot starts sees only Dependabot secrets. Add the key under Settings → Secrets and variables → Dependabot.'
    : undefined;
}

/** GitHub does not unset a secret that it withholds: it makes it empty. */
export function refuseWithheldKeys(context: JobContext, loop: Loop): void {
  if (!withheldSecrets(context)) return;
  for (const agent of agentsInUse(loop)) {
    const names = Object.values(agent.env).flatMap((value) => referencedName(value) ?? []);
    const empty = names.find((name) => context.env[name] === '');
    if (empty) {
      throw new Refusal(
        'missing-variable',
        `Agent "${agent.name}" reads $${empty}, which is empty.`,
      );
    }
  }
}
