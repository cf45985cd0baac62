import type { GateAnswer } from '../../engine/gate.js';
import type { EarlierFinding } from '../../engine/verdict.js';
import { oneLine } from '../../text/truncate.js';
import type { Api } from '../api/client.js';
import { readOrders, type Order } from '../comment/commands.js';
import { markedBody } from '../comment/marker.js';
import { listComments, ownPosts, upsertComment, type Comment } from '../comment/sticky.js';
import {
  findingId,
  keptFindings,
  memoryIn,
  NO_MEMORY,
  totalSpend,
  withShowing,
  withSpend,
} from './memory.js';
import type { Memory, RaisedFinding } from './memory.js';

/** Where one loop talks to people, and which commit and workflow run it speaks for. */
export interface Venue {
  issue: number;
  key: string;
  headSha: string;
  workflowRun: number;
}

export interface Update {
  status: string;
  render: (maxBytes: number, memory: Memory) => string;
  /** The ids of the gate requests that the text shows. */
  showing?: string[];
  spent?: { runId: string; usd: number };
  /** The findings of each critic that has spoken. Other critics' earlier findings are kept. */
  reviews?: { node: string; findings: RaisedFinding[] }[];
}

/** A loop's comment on a pull request, and what people with write access have answered. */
export class Conversation {
  memory: Memory = NO_MEMORY;
  private own: Comment | undefined;
  private comments: Comment[] = [];
  private orders: Order[] = [];

  constructor(
    private readonly api: Api,
    private readonly venue: Venue,
  ) {}

  get hasComment(): boolean {
    return this.own !== undefined;
  }

  async refresh(): Promise<void> {
    await this.loadComments();
    await this.loadOrders();
  }

  /** The last word that was said on a request while it was showing. */
  answerTo(requestId: string): GateAnswer | undefined {
    const spans = this.requests.filter(({ id }) => id === requestId);
    const order = this.orders.findLast(
      ({ verb, commentId }) =>
        (verb === 'approve' || verb === 'reject') &&
        spans.some(({ after, until = Infinity }) => commentId > after && commentId <= until),
    );
    if (!order) return undefined;
    const { by, verb, text } = order;
    return verb === 'approve'
      ? { approved: true, by }
      : { approved: false, by, feedback: text || undefined };
  }

  /** Since the comment reported a halt, someone has asked for another go or dismissed a finding. */
  get wantsNewRun(): boolean {
    const { status, seen, headSha } = this.memory;
    const asks = (order: Order): boolean =>
      order.verb === 'retry' || this.memory.findings.some((finding) => dismisses(order, finding));
    return (
      status === 'halted' &&
      headSha === this.venue.headSha &&
      this.orders.some((order) => order.commentId > seen && asks(order))
    );
  }

  get earlierFindings(): (EarlierFinding & RaisedFinding)[] {
    return this.memory.findings.map((finding) => {
      const order = this.orders.find((it) => dismisses(it, finding));
      return order
        ? { ...finding, dismissed: { by: order.by, reason: oneLine(order.text, 500) } }
        : finding;
    });
  }

  spentApartFrom(runId: string | undefined): number {
    return totalSpend(this.memory.spend.filter((run) => run.runId !== runId));
  }

  /** Rewrites the comment, unless a later push has taken it over: then only the spend is added. */
  async post(update: Update): Promise<void> {
    await this.loadComments();
    // A commenter whose access cannot be looked up must not keep the report from being posted.
    await this.loadOrders().catch(() => undefined);
    const { issue, key, headSha, workflowRun } = this.venue;
    const { spent } = update;
    const spend = spent ? withSpend(this.memory.spend, spent.runId, spent.usd) : this.memory.spend;
    const overtaken = this.memory.workflowRun > workflowRun && this.memory.headSha !== headSha;
    const memory = { ...(overtaken ? this.memory : this.updated(update)), spend };
    const unchanged = this.own?.body?.split('\n').slice(2).join('\n') ?? '';
    const body = markedBody(
      key,
      (maxBytes) => (overtaken ? unchanged : update.render(maxBytes, memory)),
      memory,
    );
    this.own = await upsertComment(this.api, { issue, key, body }, this.comments);
    this.memory = memory;
  }

  private async loadComments(): Promise<void> {
    this.comments = await listComments(this.api, this.venue.issue);
    [this.own] = await ownPosts(this.api, this.comments, this.venue.key);
    this.memory = memoryIn(this.own?.body);
  }

  private async loadOrders(): Promise<void> {
    const replies = this.comments.filter(({ id }) => id > (this.own?.id ?? id));
    this.orders = await readOrders(this.api, replies);
  }

  /** An answer is about one commit. */
  private get requests(): Memory['requests'] {
    return this.memory.headSha === this.venue.headSha ? this.memory.requests : [];
  }

  private updated({ status, showing = [], reviews = [] }: Update): Memory {
    const { headSha, workflowRun } = this.venue;
    const seen = this.comments.at(-1)?.id ?? 0;
    const earlier = this.earlierFindings;
    const findings = keptFindings([
      ...earlier.filter(({ dismissed }) => dismissed),
      ...reviews.flatMap((review) => review.findings),
      ...earlier.filter(({ node }) => !reviews.some((review) => review.node === node)),
    ]);
    const requests = withShowing(this.requests, showing, seen);
    return { ...this.memory, headSha, workflowRun, status, seen, requests, findings };
  }
}

const dismisses = (order: Order, finding: RaisedFinding): boolean =>
  order.verb === 'dismiss' && order.finding === findingId(finding);
