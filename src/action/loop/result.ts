import { z } from 'zod';
import { dollarsOf } from '../../engine/call.js';
import type { Ending } from '../../engine/endings.js';
import { annotationsOf } from '../../github/checks/annotations.js';
import type { Report } from '../../github/publish/report.js';
import type { Reporter } from '../../github/publish/reporter.js';
import { titleOf } from '../../github/publish/wording.js';
import { findingsOf } from '../../report/markdown/sections.js';
import { summaryOf } from '../../report/summary.js';
import type { RunView } from '../../report/view.js';
import { truncate } from '../../text/truncate.js';
import { MAX_SUMMARY_BYTES, type StepResult } from '../command.js';
import { annotate, log } from '../log.js';
import type { JobRecord } from './record.js';

/** What the `result` output tells a publishing job, beside the run's summary. */
export const HANDOVER = z.object({
  status: z.enum(['verified', 'halted', 'parked', 'paused', 'error']),
  cause: z.string(),
  reason: z.string(),
  label: z.string().max(100).optional(),
  /** The commit that was checked out. */
  checkout: z.string().optional(),
  tree: z.string().optional(),
  ledgerHead: z.string().optional(),
  sealScope: z.string().optional(),
  /** Set by `command: check`, whose pass is not the loop's. */
  testersOnly: z.boolean().optional(),
  artifact: z.string().optional(),
  notes: z.array(z.string()).default([]),
});

export type Handover = z.infer<typeof HANDOVER>;

export function handoverOf(record: JobRecord, report: Report): Handover {
  const { label, sealScope, testersOnly, checkout, notes } = record;
  const { ending, view, ledgerHead, artifact } = report;
  return {
    ...ending,
    label,
    sealScope,
    testersOnly,
    checkout: checkout.head?.sha,
    tree: view?.tree,
    ledgerHead,
    artifact,
    notes,
  };
}

/** The result becomes another job's input, and Linux allows a variable 128 KB. */
const MAX_RESULT_BYTES = 60_000;

/** The summary as JSON. Long texts and lists are cut until it fits, and `omitted` counts the items. */
export function resultJson(handover: Handover, view: RunView | undefined, maxItems = 256): string {
  const omitted: Record<string, number> = {};
  const cut = (key: string, value: unknown): unknown => {
    if (typeof value === 'string') return truncate(value, Math.max(500, maxItems * 32));
    if (!Array.isArray(value) || value.length <= maxItems) return value;
    omitted[key] = (omitted[key] ?? 0) + value.length - maxItems;
    return value.slice(0, maxItems);
  };
  // `omitted` comes last, so it is written once it has been filled.
  const json = JSON.stringify({ ...(view && summaryOf(view)), ...handover, omitted }, cut);
  return Buffer.byteLength(json) <= MAX_RESULT_BYTES
    ? json
    : resultJson(handover, view, Math.floor(maxItems / 2));
}

export function runOutputs(view: RunView): StepResult['outputs'] {
  return {
    'run-id': view.runId,
    iterations: view.iterations,
    'cost-usd': Number(dollarsOf(view).toFixed(6)),
    tree: view.tree,
    journal: view.journal,
  };
}

/** Says what happened on every surface, and makes the step's result of it. */
export async function publishReport(reporter: Reporter, report: Report): Promise<StepResult> {
  const { ending, view, delivery } = report;
  if (!isReusedSeal(ending)) await reporter.comment(report);
  await reporter.conclude(report);
  if (ending.status === 'verified' && !report.coversCommit && !(delivery && 'commit' in delivery)) {
    log.warn(`This commit's check is not green: ${titleOf(report)}.`);
  }
  if (view && !reporter.annotated) annotate(annotationsOf(findingsOf(view)).shown);
  return {
    ending,
    summary: reporter.render(report, MAX_SUMMARY_BYTES),
    problem:
      delivery?.kind === 'failed'
        ? `The fix could not be delivered. ${delivery.problem}`
        : undefined,
    outputs: {
      ...(view && runOutputs(view)),
      commit: delivery && 'commit' in delivery ? delivery.commit : undefined,
      'pull-request': delivery?.kind === 'pull-request' ? delivery.number : undefined,
      'check-run-id': reporter.check.id,
    },
  };
}

/** The comment about the run that made the seal says more than a new one could. */
const isReusedSeal = ({ cause }: Ending): boolean => cause === 'seal-reused';
