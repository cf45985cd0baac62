import { randomUUID } from 'node:crypto';
import { oneLine } from '../../text/truncate.js';
import type { Api } from '../api/client.js';
import { isDenied, statusOf, writeOnce } from '../api/failures.js';
import type { Annotation } from './annotations.js';

/** For each of a check run's summary and text. GitHub counts bytes. */
export const MAX_CHECK_BYTES = 65_535;

/** Never `neutral` or `skipped`: both satisfy a required check. */
export type Conclusion = 'success' | 'failure' | 'action_required' | 'cancelled' | 'timed_out';

/** Plain data, so that a later step can conclude what this one opened. */
export interface Check {
  name: string;
  sha: string;
  url: string;
  /** Set once the check run exists. */
  id?: number;
  /** The token may not write check runs, so this is a commit status. */
  asStatus?: boolean;
}

export interface CheckResult {
  conclusion: Conclusion;
  title: string;
  summary: string;
  /** Fifty at most. */
  annotations: Annotation[];
}

/** Shows the check as in progress. */
export const openCheck = (api: Api, check: Check): Promise<Check> => write(api, check);

/** Concludes a check, whether or not it could be opened. */
export const concludeCheck = (api: Api, check: Check, result: CheckResult): Promise<Check> =>
  write(api, check, result);

async function write(api: Api, check: Check, result?: CheckResult): Promise<Check> {
  try {
    if (!check.asStatus) return { ...check, id: await writeRun(api, check, result) };
  } catch (error) {
    // An annotation that GitHub refuses must not leave the check without its conclusion.
    if (statusOf(error) === 422 && result && result.annotations.length > 0) {
      return write(api, check, { ...result, annotations: [] });
    }
    if (!isDenied(error)) throw error;
    if (check.id !== undefined) return write(api, { ...check, id: undefined }, result);
  }
  await api.octokit.rest.repos.createCommitStatus({
    ...api.repo,
    sha: check.sha,
    context: check.name,
    target_url: check.url,
    state: !result ? 'pending' : result.conclusion === 'success' ? 'success' : 'failure',
    description: oneLine(result?.title ?? 'Running', 140),
  });
  return { ...check, asStatus: true };
}

const completed = ({ conclusion, ...output }: CheckResult) =>
  ({ status: 'completed', conclusion, output }) as const;

function writeRun({ octokit, repo }: Api, check: Check, result?: CheckResult): Promise<number> {
  const { checks } = octokit.rest;
  const fields = result ? completed(result) : ({ status: 'in_progress' } as const);
  if (check.id !== undefined) {
    // A repeated update would append its annotations again.
    const run = { ...repo, check_run_id: check.id };
    return writeOnce(
      (once) => checks.update({ ...run, ...fields, ...once }).then(() => run.check_run_id),
      async (once) =>
        (await checks.get({ ...run, ...once })).data.status === 'completed' ? check.id : undefined,
    );
  }
  const identity = { name: check.name, head_sha: check.sha, external_id: randomUUID() };
  const request = { ...repo, ...identity, ...fields, details_url: check.url };
  return writeOnce(
    async (once) => (await checks.create({ ...request, ...once })).data.id,
    async (once) => {
      const query = { ...repo, ref: check.sha, check_name: check.name };
      const { data } = await checks.listForRef({ ...query, ...once });
      return data.check_runs.find((run) => run.external_id === identity.external_id)?.id;
    },
  );
}
