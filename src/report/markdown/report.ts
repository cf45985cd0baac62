import { bullets, codeBlock, folded, inline, paragraphs } from '../../text/markdown.js';
import { fitSections, type Section } from '../../text/sections.js';
import { unique } from '../../values/lists.js';
import type { RunView } from '../view.js';
import { mermaidGraph } from './graph.js';
import { MARKS } from './marks.js';
import {
  evidenceBlocks,
  factsLine,
  findingList,
  findingsOf,
  gapList,
  gateRequests,
  iterationTable,
  spendTable,
  verdictTable,
  type NodeFinding,
} from './sections.js';

export interface MarkdownOptions {
  maxBytes?: number;
  /** What the run changed. */
  diff?: string;
  /** Markdown in place of the heading and the run's own reason. */
  opening?: string;
  /** Plain text, listed with the run's own notices. */
  notes?: readonly string[];
  /** What a person can call a finding by, if they can answer it. */
  findingId?: (finding: NodeFinding) => string | undefined;
}

/** A job's summary holds 1 MiB. */
const DEFAULT_MAX_BYTES = 1_000_000;
/** The most of the report that each of its long parts may take. */
const SHARES = { gates: 0.55, diff: 0.4, evidence: 0.25 };

export const heading = (name: string, status: RunView['status'], words: string = status): string =>
  `### ${MARKS[status]} ${inline(name, 150)}: ${words}`;

export const noteList = (notes: readonly string[]): string =>
  bullets(
    unique(notes).map((note) => inline(note, 700)),
    12,
  ).replace(/^(?=.)/gm, '> ');

/** A run in GitHub-flavoured Markdown: what happened and what it cost, then the details, folded. */
export function markdownReport(view: RunView, options: MarkdownOptions = {}): string {
  const { maxBytes = DEFAULT_MAX_BYTES, diff, notes = [], findingId } = options;
  const opening =
    options.opening ?? paragraphs(heading(view.name, view.status), inline(view.reason, 1000));
  const gateShowsDiff = view.gates.some(({ shown }) => shown.some(({ kind }) => kind === 'diff'));
  const diffBytes = Math.floor(maxBytes * SHARES.diff);
  const sections: Section[] = [
    { name: 'the verdict', markdown: paragraphs(opening, factsLine(view)) },
    { name: 'the notes', markdown: noteList([...notes, ...view.notices]) },
    { name: 'what is to be approved', markdown: gateRequests(view, maxBytes * SHARES.gates) },
    { name: 'the checks', markdown: verdictTable(view) },
    { name: 'the gaps', markdown: gapList(view) },
    { name: 'the findings', markdown: findingList(findingsOf(view), findingId) },
    fold('Iterations', paragraphs(iterationTable(view), spendTable(view))),
    fold('Evidence', evidenceBlocks(view, maxBytes * SHARES.evidence)),
    fold('Diff', diff && !gateShowsDiff ? codeBlock(diff, diffBytes, 'diff') : ''),
    fold('Graph', mermaidGraph(view.nodes)),
  ];
  return fitSections(sections, maxBytes);
}

function fold(title: string, body: string): Section {
  return { name: `the ${title.toLowerCase()}`, markdown: body && folded(title, body) };
}
