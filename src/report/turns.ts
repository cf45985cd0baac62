import { dollarsOf, type Spend } from '../engine/call.js';
import { verdictOf } from '../engine/context.js';
import {
  jobKey,
  type CallEnding,
  type Job,
  type LedgerEvent,
  type Undone,
} from '../engine/events.js';
import type { NodeResult } from '../engine/result.js';
import { placeIn, type RunState } from '../engine/state.js';
import type { Verdict } from '../engine/verdict.js';
import type { BlobRef } from '../ledger/blobs.js';
import { isCheck } from '../loopfile/node.js';

export interface Call {
  agent: string;
  prompt: BlobRef;
  reply?: BlobRef;
  /** Absent while it is in flight. */
  ending?: CallEnding;
  message?: string;
}

/** One run of one job. */
export interface Turn {
  /** A node's id, or the name of the engine's own job in brackets. */
  node: string;
  kind: Job['kind'];
  iteration: number;
  /** `dropped`: it was cut off or has to be taken again. */
  status: 'running' | 'pass' | 'fail' | 'error' | 'parked' | 'dropped';
  /** In working time. */
  startedMs: number;
  endedMs?: number;
  treeBefore: string;
  result?: NodeResult;
  /** A check's own verdict, or those of the guards. */
  verdicts: Verdict[];
  undone?: Undone;
  /** What the guards saw before any agent ran. */
  baseline?: BlobRef;
  calls: Call[];
  spend: Spend[];
  /** Reported and estimated together. */
  costUsd: number;
}

/** Collects a run's history while its ledger is folded. */
export class TurnLog {
  readonly turns: Turn[] = [];
  private readonly open = new Map<string, Turn>();

  see(event: LedgerEvent, before: RunState): void {
    const end = (key: string, status: Turn['status'], more: Partial<Turn> = {}): void => {
      Object.assign(this.open.get(key) ?? {}, { status, endedMs: event.workedMs }, more);
      this.open.delete(key);
    };
    switch (event.type) {
      case 'job-started':
        return this.begin(event.job, event.workedMs, before);
      case 'call-started':
        this.open.get(event.node)?.calls.push({ agent: event.agent, prompt: event.prompt });
        return;
      case 'spent':
        return this.charge(event.node, [event.spend]);
      case 'call-finished':
        Object.assign(this.open.get(event.node)?.calls.at(-1) ?? {}, {
          ending: event.ending,
          message: event.message,
          reply: event.reply?.blob,
        });
        return this.charge(event.node, event.spend);
      case 'node-finished': {
        const verdicts = isCheck(placeIn(before, event.node).node)
          ? [verdictOf(event.node, event.result)]
          : [];
        return end(event.node, event.result.status, { result: event.result, verdicts });
      }
      case 'merged':
        return end(event.node, event.conflict === undefined ? 'pass' : 'fail');
      case 'inspected':
      case 'sealed': {
        const status = event.verdicts.every((verdict) => verdict.status === 'pass')
          ? 'pass'
          : 'fail';
        return end(jobKey({ kind: event.type === 'sealed' ? 'seal' : 'inspect' }), status, {
          verdicts: event.verdicts,
          undone: event.type === 'inspected' ? event.undone : undefined,
        });
      }
      case 'baseline-taken':
        return end(jobKey({ kind: 'baseline' }), 'pass', { baseline: event.baseline });
      case 'synced':
        return end(jobKey({ kind: 'sync' }), 'pass', { undone: event.undone });
      case 'job-parked':
      case 'job-dropped':
        return end(jobKey(event.job), event.type === 'job-parked' ? 'parked' : 'dropped');
      case 'run-resumed':
        return this.dropOpen(event.workedMs);
      default:
    }
  }

  /** Closes the turns that a kill left open. */
  dropOpen(endedMs: number): void {
    for (const turn of this.open.values()) Object.assign(turn, { status: 'dropped', endedMs });
    this.open.clear();
  }

  private begin(job: Job, startedMs: number, { iteration, tree }: RunState): void {
    const turn: Turn = {
      node: jobKey(job),
      kind: job.kind,
      iteration,
      status: 'running',
      startedMs,
      treeBefore: tree,
      verdicts: [],
      calls: [],
      spend: [],
      costUsd: 0,
    };
    this.turns.push(turn);
    this.open.set(turn.node, turn);
  }

  private charge(node: string, spend: Spend[]): void {
    const turn = this.open.get(node);
    if (!turn) return;
    turn.spend.push(...spend);
    turn.costUsd += spend.reduce((sum, part) => sum + dollarsOf(part), 0);
  }
}
