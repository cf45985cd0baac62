import { Refusal } from '../../errors/refusal.js';
import type { Turn } from '../../report/turns.js';
import { findRun, listRuns } from '../../run/store/find.js';
import type { RunFolder } from '../../run/store/folder.js';
import { readView } from '../../run/store/read.js';
import { shortList } from '../../text/format.js';
import { lastOf, omissionNote } from '../capped.js';
import type { CliCommand, Invocation } from '../command.js';
import { wholeNumber } from '../flags.js';

interface LogEntry {
  node: string;
  iteration: number;
  status: Turn['status'];
  evidence: string;
  output: string;
  prompts?: string[];
}

const logs: CliCommand<{ limit?: number; prompts?: boolean }> = {
  define(command) {
    command
      .argument('[run]', 'a run id; by default the latest run here')
      .argument('[node]', 'show only this node, or this panel')
      .option('--limit <count>', 'show only the last entries', wholeNumber(1))
      .option('--prompts', 'also show what each agent was sent');
  },

  run(args, { limit, prompts }, invocation) {
    const { folder, node } = locate(args, invocation);
    const view = readView(folder);
    const isWanted = (id: string): boolean =>
      node === undefined || id === node || id.startsWith(`${node}@`);
    const all = view.turns
      .flatMap((turn) => entriesOf(turn, folder, prompts))
      .filter((entry) => isWanted(entry.node));
    if (all.length === 0 && !view.nodes.some(({ id }) => isWanted(id))) {
      throw new Refusal(
        'unknown-node',
        `The run ${view.runId} has no node "${node ?? ''}". Its nodes are ${shortList(
          view.nodes.map(({ id }) => id),
          20,
        )}.`,
      );
    }
    const { items, counts } = lastOf(all, limit);
    return {
      json: { runId: view.runId, ...counts, entries: items },
      text: [...omissionNote(counts), ...items.map(show)].join('\n\n'),
    };
  },
};

/** A lone argument is a node of the latest run, if that run has such a node and no run has that name. */
function locate(
  [first, second]: (string | undefined)[],
  { stateDir, cwd }: Invocation,
): { folder: RunFolder; node?: string } {
  const runs = listRuns(stateDir, cwd);
  const [latest] = runs;
  const mayBeNode =
    latest &&
    first !== undefined &&
    second === undefined &&
    !runs.some(({ runId }) => runId === first);
  if (
    mayBeNode &&
    readView(latest).nodes.some(({ id }) => id === first || id.startsWith(`${first}@`))
  )
    return { folder: latest, node: first };
  return { folder: findRun(stateDir, cwd, first), node: second };
}

function entriesOf(turn: Turn, { blobs }: RunFolder, withPrompts = false): LogEntry[] {
  const { node, iteration, status, result, calls } = turn;
  if (turn.kind !== 'node')
    return turn.verdicts.map((verdict) => ({
      node: verdict.node,
      iteration,
      status: verdict.status,
      evidence: verdict.evidence,
      output: '',
    }));
  const output = result?.output ? blobs.get(result.output) : '';
  const prompts = withPrompts ? calls.map(({ prompt }) => blobs.get(prompt)) : undefined;
  return [
    {
      node,
      iteration,
      status,
      evidence: result?.evidence ?? calls.at(-1)?.message ?? '',
      output,
      prompts,
    },
  ];
}

function show({ node, iteration, status, evidence, output, prompts = [] }: LogEntry): string {
  return [
    `── ${node}, iteration ${iteration}: ${status}`,
    ...prompts.map((prompt) => `${prompt}── reply`),
    output.trimEnd() || evidence,
  ].join('\n');
}

export default logs;
