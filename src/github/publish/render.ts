import type { Finding } from '../../engine/verdict.js';
import { markdownReport, noteList } from '../../report/markdown/report.js';
import { shortHash } from '../../text/format.js';
import { code, paragraphs } from '../../text/markdown.js';
import type { JobContext } from '../context.js';
import { findingId, type Memory } from '../conversation/memory.js';
import type { Report } from './report.js';
import { openingOf, shortSha } from './wording.js';

export interface Page {
  label: string;
  context: JobContext;
  /** The commit that the page is about. */
  sha: string;
  notes: readonly string[];
}

/** One text serves the comment, the check run and the summary. Only a comment has a `memory`. */
export function renderReport(
  page: Page,
  report: Report,
  maxBytes: number,
  memory?: Memory,
): string {
  const { label, context, notes } = page;
  const { view, diff } = report;
  const opening = openingOf(label, report, context);
  const remembered = new Set(memory?.findings.map(findingId));
  // Only a finding that the comment remembers can be dismissed.
  const idOf = (finding: Finding): string | undefined =>
    remembered.has(findingId(finding)) ? findingId(finding) : undefined;
  const canDismiss = view?.verdicts.some(({ findings }) => findings.some(idOf)) ?? false;
  const footer = footerOf(page, report, canDismiss);
  const room = maxBytes - Buffer.byteLength(`\n\n${footer}`);
  const body = view
    ? markdownReport(view, { maxBytes: room, opening, notes, diff, findingId: idOf })
    : paragraphs(opening, noteList(notes));
  return paragraphs(body, footer);
}

function footerOf(
  { sha, context }: Page,
  { view, ledgerHead }: Report,
  canDismiss: boolean,
): string {
  const parts = [`Commit ${shortSha(sha)}`];
  if (view) parts.push(`run ${code(view.runId)}`);
  if (ledgerHead) parts.push(`ledger ${code(shortHash(ledgerHead))}`);
  parts.push(`[log](${context.runUrl})`);
  if (canDismiss) parts.push('to dismiss a finding, comment `/loopseal dismiss <id> <reason>`');
  return `<sub>${parts.join(' · ')}</sub>`;
}
