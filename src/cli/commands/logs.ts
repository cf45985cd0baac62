import { Refusal } from '../../errors/refusal.js';
import type { Turn } from '../../report/turns.js';
import type { RunView } from '../../report/view.js';
import { findRun, listRuns } from '../../run/store/find.js';
import type { RunFolder } from '../../run/store/folder.js';
import { followRun } from '../../run/store/follow.js';
import { readView } from '../../run/store/read.js';
import { plainText } from '../../text/plain.js';
import { shortList } from '../../text/format.js';
import { lastOf, omissionNote } from '../capped.js';
import type { CliCommand, Invocation } from '../command.js';
import { wholeNumber } from '../flags.js';
import { withInterrupts } from '../signals.js';

interface LogEntry {
  node: string;
  iteration: number;
  status: Turn['status'];
  evidence: string;
  output: string;
  prompts?: string[];
}

const logs: CliCommand<{ limit?: number; prompts?: boolean; follow?: boolean }> = {
  define(command) {
    command
      .argument('[run]', 'a run id; by default the latest run here')
      .argument('[node]', 'show only this node, or this panel')
      .option('--limit <count>', 'show only the last entries', wholeNumber(1))
      .option('--prompts', 'also show what each agent was sent')
      .option('-f, --follow', 'show each entry as it ends, until the run stops');
  },

  async run(args, { limit, prompts, follow }, invocation) {
    const { folder, node } = locate(args, invocation);
    const entriesIn = (turns: Turn[]): LogEntry[] =>
      turns
        .flatMap((turn) => entriesOf(turn, folder, prompts))
        .filter((entry) => belongsTo(node, entry.node));
    let view = readView(folder);
    refuseUnknown(node, view);

    const streams = follow && !invocation.json;
    if (follow) {
      const print = streams ? printer(entriesIn, limit) : () => undefined;
      view = await withInterrupts((signal) => followRun(folder, signal, print));
    }
    const { items, counts } = lastOf(entriesIn(view.turns), limit);
    return {
      json: { runId: view.runId, ...counts, entries: items },
      text: streams
        ? `── ${view.status}. ${view.reason}`
        : [...omissionNote(counts), ...items.map(show)].join('\n\n'),
    };
  },
};

const belongsTo = (node: string | undefined, id: string): boolean =>
  node === undefined || id === node || id.startsWith(`${node}@`);

function refuseUnknown(node: string | undefined, { runId, nodes, turns }: RunView): void {
  const ids = nodes.map(({ id }) => id);
  const others = turns.flatMap((turn) => [turn, ...turn.verdicts]).map((named) => named.node);
  if ([...ids, ...others].some((id) => belongsTo(node, id))) return;
  throw new Refusal(
    'unknown-node',
    `The run ${runId} has no node "${node ?? ''}". Its nodes are ${shortList(ids, 20)}.`,
  );
}

/** Prints each turn once, when it has ended. `limit` applies to those that had ended already. */
function printer(
  entriesIn: (turns: Turn[]) => LogEntry[],
  limit?: number,
): (view: RunView) => void {
  const printed = new Set<number>();
  let backlog = limit;
  return ({ turns }) => {
    const ended = turns.filter(
      ({ status }, id) => status !== 'running' && !printed.has(id) && printed.add(id),
    );
    const { items, counts } = lastOf(entriesIn(ended), backlog);
    backlog = undefined;
    for (const text of [...omissionNote(counts), ...items.map(show)]) {
      process.stdout.write(`${plainText(text)}\n\n`);
    }
  };
}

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
  if (mayBeNode && readView(latest).nodes.some(({ id }) => belongsTo(first, id))) {
    return { folder: latest, node: first };
  }
  return { folder: findRun(stateDir, cwd, first), node: second };
}

function entriesOf(turn: Turn, { blobs }: RunFolder, withPrompts = false): LogEntry[] {
  const { node, iteration, status, result, calls } = turn;
  if (turn.kind !== 'node') {
    return turn.verdicts.map((verdict) => ({
      node: verdict.node,
      iteration,
      status: verdict.status,
      evidence: verdict.evidence,
      output: '',
    }));
  }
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
