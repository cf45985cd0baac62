// What passes between jobs and between nights. It is checked on the way in, since agents ran near it.
import { z } from 'zod';
import { ITEM_STATUSES } from '../result.js';

const COMMIT = z.string().regex(/^[\da-f]{40,64}$/);

const RESULT = z.object({
  id: z.string(),
  title: z.string(),
  status: z.enum(ITEM_STATUSES),
  cause: z.string(),
  reason: z.string(),
  costUsd: z.number(),
  estimatedCostUsd: z.number(),
  spentUsd: z.number(),
  ran: z.boolean(),
  branch: z.string().nullable(),
  commit: COMMIT.optional(),
  pullRequest: z.int().optional(),
  runId: z.string().optional(),
  base: COMMIT.optional(),
  filesChanged: z.array(z.string()).optional(),
  gaps: z.array(z.object({ node: z.string(), gap: z.string() })).optional(),
  gates: z.array(z.object({ id: z.string(), node: z.string(), question: z.string() })).optional(),
});

const ANSWERS = z.record(
  z.string(),
  z.object({ approved: z.boolean(), by: z.string(), feedback: z.string().optional() }),
);

/** What the digest keeps of an item that has no pull request. */
export const REMEMBERED = z.object({
  digest: z.string(),
  result: RESULT,
  /** The workflow run whose summary shows it in full. */
  workflowRun: z.int(),
  /** The newest comment when the digest first showed this result. Only later ones answer it. */
  after: z.number(),
  /** A restored run asks its gates again, so earlier approvals are kept. */
  approvals: ANSWERS,
});
export type Remembered = z.infer<typeof REMEMBERED>;

const ASSIGNMENT = z.object({
  id: z.string(),
  /** Set where a run goes on. */
  base: COMMIT.optional(),
  runId: z.string().optional(),
  /** Someone asked for a new run, so no checkpoint counts. */
  fresh: z.boolean().optional(),
  answers: ANSWERS.optional(),
});
export type Assignment = z.infer<typeof ASSIGNMENT>;

/** All that one job needs to know, so that it shares no memory with the others. */
export const SHARD = z.object({
  name: z.string(),
  file: z.string(),
  /** For items that name none. */
  loopfile: z.string().optional(),
  budgetUsd: z.number().optional(),
  /** The least time between two of its pull requests. */
  gapSeconds: z.number(),
  items: z.array(ASSIGNMENT),
});
export type Shard = z.infer<typeof SHARD>;

export const PLAN = z.object({
  /** The queue file, from the repository's root. It names the digest. */
  queue: z.string(),
  base: COMMIT,
  budgetUsd: z.number().optional(),
  /** In the queue's order, each as it stands unless a shard says otherwise. */
  items: z.array(z.object({ digest: z.string(), result: RESULT, past: REMEMBERED.optional() })),
  shards: z.array(SHARD),
});
export type Plan = z.infer<typeof PLAN>;

export const SHARD_REPORT = z.array(RESULT);
