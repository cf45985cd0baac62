import {
  APPROVE,
  costs,
  FIX,
  FIX_AND_TEST,
  LoopProject,
  scripted,
  type LoopKeys,
} from '../loop.js';
import type { Files } from '../project.js';
import { Job, type JobOptions } from './job.js';
import { Repository } from './repository.js';
import { ACTIONS_BOT } from './state.js';

/** Inputs that spare a test the transfers that it is not about. */
export const NO_STORAGE = { checkpoint: 'false', artifact: 'false' };

export const FIXER = { agents: { worker: scripted(`${FIX}; ${costs(1)}`) } };

/** FIXER, and a critic after the test whose agent runs `script`. */
export const reviewed = (script = APPROVE) => ({
  agents: { ...FIXER.agents, reader: scripted(`${costs(0.5)}; ${script}`) },
  graph: { ...FIX_AND_TEST, review: { role: 'critic', agent: 'reader', of: 'fix', after: 'test' } },
});

/** Hangs on its first call. */
export const SLOW_REVIEW = reviewed(
  `[ "$CALL" -gt 1 ] || { touch "$OUTSIDE/stuck"; sleep 600; }; ${APPROVE}`,
);

export const GATED = {
  ...FIXER,
  graph: { ...FIX_AND_TEST, release: { role: 'gate', after: 'test', prompt: 'Ship it?' } },
};

/** A repository with this loop on main, and an open pull request that leaves the answer wrong. */
export async function openPullRequest(
  keys: LoopKeys,
  change: Files = { 'feature.txt': 'new\n' },
  options?: Parameters<Repository['pullRequest']>[1],
) {
  const repository = await Repository.of(new LoopProject(keys));
  const { github, clone: project } = repository;
  const event = repository.pullRequest(change, options);
  return {
    repository,
    github,
    project,
    event,
    /** A job on a new runner, with the head checked out. */
    job: (more: JobOptions = {}, on = event) =>
      new Job(repository, on, { checkout: on.headSha, ...more }),
    /** The text of loopseal's only comment. */
    comment() {
      const own = github.comments.filter(({ user }) => user === ACTIONS_BOT);
      if (own.length !== 1) throw new Error(`loopseal has ${own.length} comments`);
      return own[0].body;
    },
    conclusionsOn: (sha: string) =>
      github.checkRuns.filter((run) => run.head_sha === sha).map((run) => run.conclusion),
  };
}
