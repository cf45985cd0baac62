import { z } from 'zod';
import type { Finding } from '../../engine/verdict.js';
import { fingerprint } from '../../text/digest.js';
import { sumOf } from '../../values/lists.js';
import { storedIn } from '../comment/marker.js';

const MEMORY = z.object({
  /** The commit and the workflow run that the comment speaks of. */
  headSha: z.string(),
  workflowRun: z.number(),
  status: z.string(),
  /** The newest comment at the time. Ids only grow, so they order events better than clocks do. */
  seen: z.number(),
  /** Each gate request, with the span of comments that were written while it was showing. */
  requests: z.array(z.object({ id: z.string(), after: z.number(), until: z.number().optional() })),
  findings: z.array(
    z.object({
      node: z.string(),
      severity: z.enum(['high', 'medium', 'low']),
      message: z.string(),
      path: z.string().optional(),
      line: z.number().optional(),
    }),
  ),
  /** Dollars by run, oldest first. */
  spend: z.array(z.object({ runId: z.string(), usd: z.number() })),
});

/** What a loop's comment remembers for the runs that follow. */
export type Memory = z.infer<typeof MEMORY>;
export type RaisedFinding = Memory['findings'][number];

export const NO_MEMORY: Memory = {
  headSha: '',
  workflowRun: 0,
  status: '',
  seen: 0,
  requests: [],
  findings: [],
  spend: [],
};

const MAX_REQUESTS = 50;
const MAX_RUNS = 30;
const MAX_FINDINGS_BYTES = 16_000;

export const memoryIn = (body: string | null | undefined): Memory =>
  MEMORY.safeParse(storedIn(body ?? '')).data ?? NO_MEMORY;

/** What a person types to dismiss a finding. It leaves out the line, which moves between pushes. */
export const findingId = ({ path, message }: Finding): string =>
  fingerprint(path, message).slice(0, 6);

/** The requests once the comment shows exactly `showing`, and `newest` is the last comment. */
export function withShowing(
  requests: Memory['requests'],
  showing: readonly string[],
  newest: number,
): Memory['requests'] {
  const isOpen = (id: string): boolean =>
    requests.some((it) => it.id === id && it.until === undefined);
  const earlier = requests.map((it) =>
    showing.includes(it.id) ? it : { ...it, until: it.until ?? newest },
  );
  const opened = showing.filter((id) => !isOpen(id)).map((id) => ({ id, after: newest }));
  return [...earlier, ...opened].slice(-MAX_REQUESTS);
}

/** A run's spend only grows. Past `MAX_RUNS`, the two oldest entries become one. */
export function withSpend(spend: Memory['spend'], runId: string, usd: number): Memory['spend'] {
  const known = spend.find((run) => run.runId === runId)?.usd ?? 0;
  const runs = [
    ...spend.filter((run) => run.runId !== runId),
    { runId, usd: Math.max(known, usd) },
  ];
  if (runs.length <= MAX_RUNS) return runs;
  return [{ runId: 'earlier', usd: totalSpend(runs.slice(0, 2)) }, ...runs.slice(2)];
}

export const totalSpend = (spend: Memory['spend']): number => sumOf(spend, ({ usd }) => usd);

/** The distinct findings that fit in the comment, earlier ones in the list first. */
export function keptFindings(findings: readonly RaisedFinding[]): RaisedFinding[] {
  const kept = new Map<string, RaisedFinding>();
  let room = MAX_FINDINGS_BYTES;
  for (const { node, severity, message, path, line } of findings) {
    const finding = { node, severity, message, path, line };
    const size = Buffer.byteLength(JSON.stringify(finding));
    if (size > room || kept.has(findingId(finding))) continue;
    kept.set(findingId(finding), finding);
    room -= size;
  }
  return [...kept.values()];
}
