/** Set for the child process that talks to the cache and artifact services. */
export const TRANSFER_VARIABLE = 'INPUT_LOOPSEAL_TRANSFER';

/** Opens the line on which that child gives its result, among the toolkit's own output. */
export const RESULT_PREFIX = 'loopseal-transferred: ';

/** The one path in every cache entry. The cache hashes it literally, so it may never change. */
export const CHECKPOINT_FILE = 'loopseal-checkpoint.gz';

/** Each moves the contents of the child's working directory. */
export type TransferRequest =
  | { kind: 'save-cache'; key: string }
  | { kind: 'restore-cache'; prefix: string }
  | { kind: 'upload-artifact'; name: string }
  | { kind: 'download-artifact'; name: string }
  | { kind: 'download-earlier-artifact'; id: number; findBy: FindBy };

interface FindBy {
  token: string;
  workflowRunId: number;
  repositoryOwner: string;
  repositoryName: string;
}

/** `id` is a cache key or an artifact's id. A plain miss has no `problem`. */
export type TransferResult = { done: true; id: string } | { done: false; problem?: string };
