import type { GateAnswer } from '../../engine/gate.js';
import type { EarlierFinding } from '../../engine/verdict.js';
import { oneLine } from '../../text/truncate.js';
import type { Api } from '../api/client.js';
import { readAuthorizedCommands, type AuthorizedCommand } from '../comment/commands.js';
import { markedBody, textIn } from '../comment/marker.js';
import { listComments, ownPosts, upsertComment, type Comment } from '../comment/sticky.js';
import {
  findingId,
  keptFindings,
  memoryIn,
  NO_MEMORY,
  totalSpend,
  withShowing,
  withSpend,
  type Memory,
  type RaisedFinding,
} from './memory.js';

/** The pull request and the loop's key, and the commit and workflow run that this job reports on. */
export interface Thread {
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
  private ownComment: Comment | undefined;
  private comments: Comment[] = [];
  private orders: AuthorizedCommand[] = [];

  constructor(
    private readonly api: Api,
    private readonly thread: Thread,
  ) {}

  get hasComment(): boolean {
    return this.ownComment !== undefined;
  }

  async refresh(): Promise<void> {
    await this.loadComments();
    await this.loadOrders();
  }

  /** The last answer that was given while this request was showing. */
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
    const asksForNewRun = (order: AuthorizedCommand): boolean =>
      order.verb === 'retry' || this.memory.findings.some((finding) => dismisses(order, finding));
    return (
      status === 'halted' &&
      headSha === this.thread.headSha &&
      this.orders.some((order) => order.commentId > seen && asksForNewRun(order))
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

  spentBy(runId: string): number {
    return totalSpend(this.memory.spend.filter((run) => run.runId === runId));
  }

  spentApartFrom(runId: string | undefined): number {
    return totalSpend(this.memory.spend.filter((run) => run.runId !== runId));
  }

  /** Rewrites the comment, unless a later push has taken it over: then only the spend is added. */
  async post(update: Update): Promise<void> {
    await this.loadComments();
    // A commenter whose access cannot be looked up must not keep the report from being posted.
    await this.loadOrders().catch(() => undefined);
    const { issue, key, headSha, workflowRun } = this.thread;
    const { spent } = update;
    const spend = spent ? withSpend(this.memory.spend, spent.runId, spent.usd) : this.memory.spend;
    const isSuperseded = this.memory.workflowRun > workflowRun && this.memory.headSha !== headSha;
    const memory = { ...(isSuperseded ? this.memory : this.memoryAfter(update)), spend };
    const currentText = textIn(this.ownComment?.body ?? '');
    const body = markedBody(
      key,
      (maxBytes) => (isSuperseded ? currentText : update.render(maxBytes, memory)),
      memory,
    );
    this.ownComment = await upsertComment(this.api, { issue, key, body }, this.comments);
    this.memory = memory;
  }

  private async loadComments(): Promise<void> {
    this.comments = await listComments(this.api, this.thread.issue);
    [this.ownComment] = await ownPosts(this.api, this.comments, this.thread.key);
    this.memory = memoryIn(this.ownComment?.body);
  }

  private async loadOrders(): Promise<void> {
    const ownId = this.ownComment?.id ?? Infinity;
    const replies = this.comments.filter(({ id }) => id > ownId);
    this.orders = await readAuthorizedCommands(this.api, replies);
  }

  /** Requests about an earlier commit can no longer be answered. */
  private get requests(): Memory['requests'] {
    return this.memory.headSha === this.thread.headSha ? this.memory.requests : [];
  }

  private memoryAfter({ status, showing = [], reviews = [] }: Update): Memory {
    const { headSha, workflowRun } = this.thread;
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

const dismisses = (order: AuthorizedCommand, finding: RaisedFinding): boolean =>
  order.verb === 'dismiss' && order.finding === findingId(finding);
