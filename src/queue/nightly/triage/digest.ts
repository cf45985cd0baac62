import { ADVICE } from '../../../engine/advice.js';
import { MARKS } from '../../../report/markdown/marks.js';
import { plural, usd } from '../../../text/format.js';
import { bullets, code, inline, paragraphs } from '../../../text/markdown.js';
import { fitSections, type Section } from '../../../text/sections.js';
import { conflictWarnings, type Conflicts } from '../../conflicts.js';
import { headline, type ItemResult } from '../../result.js';
import type { Entry } from './entries.js';

export interface Digest {
  entries: readonly Entry[];
  budgetUsd?: number;
  conflicts?: Conflicts;
  /** The address of a workflow run. */
  runUrl: (workflowRun?: number) => string;
}

interface Group {
  status: ItemResult['status'];
  title: string;
  note?: string;
}

/** What needs a person comes first. Failures of the machinery are kept apart from verdicts. */
const GROUPS: Group[] = [
  {
    status: 'parked',
    title: `${MARKS.parked} Waiting for an answer`,
    note: 'Comment on the digest issue, one answer a comment. It takes write access, and the next night goes on.',
  },
  { status: 'verified', title: `${MARKS.verified} Verified` },
  {
    status: 'halted',
    title: `${MARKS.halted} Halted`,
    note: 'These are not paid for again until the item or the branch changes, or someone comments `/loopseal retry <id>`.',
  },
  { status: 'paused', title: `${MARKS.paused} Paused`, note: 'The next night goes on with these.' },
  {
    status: 'error',
    title: `${MARKS.error} Infrastructure failures`,
    note: 'These say nothing about the work. The next night tries them again.',
  },
  { status: 'deferred', title: 'Deferred to the next night' },
];

/** The rest is kept for the note about what was left out. */
const USABLE_SHARE = 0.95;

/** Next steps that only the CLI offers. Here, a group's note gives the next step. */
const CLI_ADVICE = [
  ADVICE.maxIterations,
  ADVICE.maxCost,
  ADVICE.maxTokens,
  ADVICE.maxWall,
  ADVICE.stalled,
  ADVICE.treeMoved,
  ADVICE.maxWaves,
  ADVICE.limited,
];

/** The night in Markdown. Long lists are cut until it fits, and say how much they leave out. */
export function renderDigest(digest: Digest, maxBytes: number): string {
  const { entries, budgetUsd, conflicts, runUrl } = digest;
  const results = entries.map(({ result }) => result);
  const opening = `**${headline(results, budgetUsd)}** · [log](${runUrl()})`;
  const warnings = conflicts
    ? conflictWarnings(conflicts).map((warning) => inline(warning, 600))
    : [];
  const sectionsOf = (maxRows: number): Section[] => [
    { name: 'the totals', markdown: opening },
    ...GROUPS.map((group) => groupSection(group, digest, maxRows)),
    {
      name: 'the conflicts',
      markdown: warnings.length > 0 ? paragraphs('### Conflicts', bullets(warnings, maxRows)) : '',
    },
  ];
  const bytesOf = (sections: Section[]): number =>
    Buffer.byteLength(sections.map(({ markdown }) => markdown).join('\n\n'));

  let maxRows = Math.max(entries.length, warnings.length);
  while (maxRows > 1 && bytesOf(sectionsOf(maxRows)) > maxBytes * USABLE_SHARE) {
    maxRows = Math.floor(maxRows / 2);
  }
  return fitSections(sectionsOf(maxRows), maxBytes);
}

function groupSection(
  { status, title, note }: Group,
  { entries, runUrl }: Digest,
  maxRows: number,
): Section {
  const members = entries.filter(({ result }) => result.status === status);
  const rows = members
    .toSorted((a, b) => Number(b.result.ran) - Number(a.result.ran))
    .map(({ result, remembered }) => row(result, runUrl(remembered?.workflowRun)));
  const markdown =
    rows.length > 0
      ? paragraphs(`### ${title} (${rows.length})`, note, bullets(rows, maxRows))
      : '';
  return { name: `the ${status} items`, markdown };
}

function row(result: ItemResult, runUrl: string): string {
  const { id, title, spentUsd } = result;
  const cost = spentUsd > 0 ? ` (${usd(spentUsd)})` : '';
  return `${code(id)} ${inline(title, 100)}${cost}\n  ${detail(result, runUrl)}`;
}

function detail(
  { id, status, cause, reason, pullRequest, ran, gaps = [], gates = [] }: ItemResult,
  runUrl: string,
): string {
  if (pullRequest !== undefined) {
    const withGaps = gaps.length > 0 ? `, with ${plural(gaps.length, 'gap')}` : '';
    return ran ? `#${pullRequest}${withGaps}` : `#${pullRequest}${withGaps} ${inline(reason)}`;
  }
  if (status === 'parked') {
    const questions = gates
      .map(({ node, question }) => `${code(node)} asks: ${inline(question)}`)
      .join(' ');
    return `${questions} Read [what it shows](${runUrl}), then comment ${code(`/loopseal approve ${id}`)} or ${code(`/loopseal reject ${id} <feedback>`)}.`;
  }
  const why = inline(
    CLI_ADVICE.reduce((text, advice) => text.replace(` ${advice}`, ''), reason),
    500,
  );
  return status === 'deferred' ? why : `${code(cause)}: ${why} [Log](${runUrl})`;
}
