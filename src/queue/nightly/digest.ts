import { MARKS } from '../../report/markdown/marks.js';
import { plural, usd } from '../../text/format.js';
import { bullets, code, inline, paragraphs } from '../../text/markdown.js';
import { fitSections, type Section } from '../../text/sections.js';
import { conflictWarnings, type Conflicts } from '../conflicts.js';
import { headline, type ItemResult } from '../result.js';
import type { Entry } from './morning.js';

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

/** The night in Markdown. Long lists are cut until it fits, and say how much they leave out. */
export function renderDigest(digest: Digest, maxBytes: number): string {
  const { entries, budgetUsd, conflicts, runUrl } = digest;
  const opening = `**${headline(
    entries.map(({ result }) => result),
    budgetUsd,
  )}** · [log](${runUrl()})`;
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
  while (maxRows > 1 && bytesOf(sectionsOf(maxRows)) > maxBytes * 0.95) {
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
  return `${code(id)} ${inline(title, 100)}${spentUsd > 0 ? ` (${usd(spentUsd)})` : ''}\n  ${detail(result, runUrl)}`;
}

function detail(
  { id, status, cause, reason, pullRequest, ran, gaps = [], gates = [] }: ItemResult,
  runUrl: string,
): string {
  if (pullRequest !== undefined) {
    return `#${pullRequest}${gaps.length > 0 ? `, with ${plural(gaps.length, 'gap')}` : ''}${ran ? '' : ` ${inline(reason)}`}`;
  }
  if (status === 'parked') {
    const questions = gates
      .map(({ node, question }) => `${code(node)} asks: ${inline(question)}`)
      .join(' ');
    return `${questions} Read [what it shows](${runUrl}), then comment ${code(`/loopseal approve ${id}`)} or ${code(`/loopseal reject ${id} <feedback>`)}.`;
  }
  // A run's reason ends by naming a flag of the CLI, and the group's note gives the next step here.
  const said = inline(reason.replace(/ (Resume|Sharpen) [^.]*\.$/, ''), 500);
  return status === 'deferred' ? said : `${code(cause)}: ${said} [Log](${runUrl})`;
}
