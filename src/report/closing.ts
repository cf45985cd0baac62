import { duration, plural, shortList, usd } from '../text/format.js';
import { oneLine, truncate } from '../text/truncate.js';
import type { RunView } from './view.js';

const FAILURE_BYTES = 1200;

/** How a run stands, in plain text: the verdict, its evidence, its gaps and what to do next. */
export function closingText(view: RunView): string {
  const estimated = view.estimatedCostUsd > 0 ? ` + ${usd(view.estimatedCostUsd)} estimated` : '';
  const facts = [plural(view.iterations, 'iteration'), `${usd(view.costUsd)}${estimated}`, duration(view.workedMs)];
  const verdicts = view.verdicts.map(({ node, status, evidence }) => {
    const said = status === 'pass' ? oneLine(evidence) : truncate(evidence, FAILURE_BYTES).replaceAll('\n', '\n        ');
    return `  ${status.padEnd(5)} ${node}: ${said}`;
  });
  return [
    `${view.name}: ${view.status}${view.rehearsal ? ' (a rehearsal with a mock agent)' : ''} · ${facts.join(' · ')}`,
    ...verdicts,
    ...view.gaps.map(({ node, gap }) => `  gap   ${node}: ${oneLine(gap, 400)}`),
    ...(view.filesChanged.length > 0 ? [`Changed: ${shortList(view.filesChanged)}`] : []),
    view.reason,
    `Run ${view.runId}`,
  ].join('\n');
}
