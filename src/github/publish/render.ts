import { markdownReport, noteList, type MarkdownOptions } from '../../report/markdown/report.js';
import { shortHash } from '../../text/format.js';
import { code, paragraphs } from '../../text/markdown.js';
import type { JobContext } from '../context.js';
import { findingId, type Memory } from '../conversation/memory.js';
import type { Report } from './report.js';
import { openingOf } from './wording.js';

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
  const { label, context, sha, notes } = page;
  const { view, diff } = report;
  const opening = openingOf(label, report, context);
  const remembered = new Set(memory?.findings.map(findingId));
  const idOf: MarkdownOptions['findingId'] = (finding) =>
    remembered.has(findingId(finding)) ? findingId(finding) : undefined;
  const canDismiss = view?.verdicts.some(({ findings }) =>
    findings.some((it) => remembered.has(findingId(it))),
  );
  const footer = [
    `Commit ${sha.slice(0, 7)}`,
    view && `run ${code(view.runId)}`,
    report.ledgerHead && `ledger ${code(shortHash(report.ledgerHead))}`,
    `[log](${context.runUrl})`,
    canDismiss && 'to dismiss a finding, comment `/loopseal dismiss <id> <reason>`',
  ];
  const closing = `<sub>${footer.filter(Boolean).join(' · ')}</sub>`;
  const room = maxBytes - Buffer.byteLength(`\n\n${closing}`);
  const body = view
    ? markdownReport(view, { maxBytes: room, opening, notes, diff, findingId: idOf })
    : paragraphs(opening, noteList(notes));
  return paragraphs(body, closing);
}
