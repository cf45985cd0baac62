import { dollarsOf } from '../../engine/call.js';
import type { Finding } from '../../engine/verdict.js';
import { duration, plural, shortHash, usd } from '../../text/format.js';
import { bullets, code, inline, paragraphs, table } from '../../text/markdown.js';
import { groupBy } from '../../values/groups.js';
import { sumOf, unique } from '../../values/lists.js';
import type { Turn } from '../turns.js';
import type { RunView } from '../view.js';
import { titledBlocks } from './blocks.js';
import { MARKS } from './marks.js';

export type NodeFinding = Finding & { node: string };

const MAX_ROWS = 30;
const MAX_STEPS = 12;

export function factsLine(view: RunView): string {
  const estimated = view.estimatedCostUsd > 0 ? ` (${usd(view.estimatedCostUsd)} estimated)` : '';
  return [
    `**${usd(dollarsOf(view))}**${estimated} of ${usd(view.loop.rails.maxCostUsd)}`,
    plural(view.iterations, 'iteration'),
    duration(view.workedMs),
    `${plural(view.filesChanged.length, 'file')} changed`,
    `${view.status === 'verified' ? 'sealed tree' : 'tree'} ${code(shortHash(view.tree))}`,
  ].join(' · ');
}

export function gateRequests(view: RunView, maxBytes: number): string {
  const requests = view.gates.map(({ node, question, shown }) =>
    paragraphs(
      `#### ${code(node)} asks: ${inline(question)}`,
      titledBlocks(shown, maxBytes / view.gates.length),
    ),
  );
  return paragraphs(...requests);
}

/** Those that did not pass come first, so that a cap never hides one behind a pass. */
export function verdictTable({ verdicts, tree }: RunView): string {
  const rows = verdicts
    .toSorted((a, b) => Number(a.status === 'pass') - Number(b.status === 'pass'))
    .map(({ node, status, evidence, tree: judged }) => [
      code(node),
      `${MARKS[status]}&nbsp;${status}${judged === tree ? '' : ', on an earlier tree'}`,
      inline(evidence, 160),
    ]);
  return cappedTable(['Check', 'Verdict', 'Evidence'], rows);
}

export function gapList(view: RunView): string {
  const items = view.gaps.map(({ node, gap }) => `${code(node)}: ${inline(gap)}`);
  return items.length === 0 ? '' : paragraphs('**Gaps**', bullets(items));
}

export const findingsOf = (view: RunView): NodeFinding[] =>
  view.verdicts.flatMap(({ node, findings }) => findings.map((finding) => ({ ...finding, node })));

export function findingList(
  all: readonly NodeFinding[],
  idOf?: (finding: NodeFinding) => string | undefined,
): string {
  const items = all.map((finding) => {
    const { severity, path, line, title, message } = finding;
    const place = path && code(line === undefined ? path : `${path}:${line}`);
    const id = idOf?.(finding);
    const text = inline(title ? `${title}: ${message}` : message);
    return [`**${severity}**`, place, text, id && `(id ${code(id)})`].filter(Boolean).join(' ');
  });
  return items.length === 0 ? '' : paragraphs('**Findings**', bullets(unique(items)));
}

/** The latest ones, when there are many. */
export function iterationTable({ turns }: RunView): string {
  const all = [...groupBy(turns, ({ iteration }) => iteration)];
  const rows = all
    .slice(-MAX_ROWS)
    .map(([iteration, own]) => [
      iteration === 0 ? 'precheck' : String(iteration),
      chain(own.flatMap(stepsOf)),
      usd(sumOf(own, ({ costUsd }) => costUsd)),
    ]);
  const earlier = all.length - rows.length;
  return paragraphs(
    earlier > 0 && `_${plural(earlier, 'earlier iteration')} left out._`,
    cappedTable(['Iteration', 'Steps', 'Cost'], rows),
  );
}

function chain(steps: string[]): string {
  const more = steps.length > MAX_STEPS ? [`${steps.length - MAX_STEPS} more`] : [];
  return [...steps.slice(0, MAX_STEPS), ...more].join(' → ');
}

/** A node's turn, or the guards that objected to one. */
function stepsOf({ kind, node, status, verdicts }: Turn): string[] {
  const objections = verdicts.filter((verdict) => verdict.status !== 'pass');
  const steps = kind === 'node' ? [{ node, status }] : objections;
  return steps.map((step) => `${code(step.node)} ${step.status}`);
}

export function spendTable({ spend }: RunView): string {
  const rows = spend.map(({ agent, model, costUsd, estimatedCostUsd, tokens }) => [
    code(model === undefined ? agent : `${agent} (${model})`),
    usd(costUsd),
    usd(estimatedCostUsd),
    tokens.toLocaleString('en'),
  ]);
  return cappedTable(['Agent', 'Reported', 'Estimated', 'Tokens'], rows);
}

export function evidenceBlocks(view: RunView, maxBytes: number): string {
  const blocks = view.verdicts.map(({ node, status, evidence }) => ({
    title: `${node}: ${status}`,
    text: evidence,
  }));
  return titledBlocks(
    view.output ? [...blocks, { title: 'output', text: view.output }] : blocks,
    maxBytes,
  );
}

function cappedTable(header: string[], rows: string[][]): string {
  if (rows.length === 0) return '';
  const more = rows.length > MAX_ROWS && `_${rows.length - MAX_ROWS} more are left out._`;
  return paragraphs(table(header, rows.slice(0, MAX_ROWS)), more);
}
