import pLimit from 'p-limit';
import { dollarsOf } from '../../engine/call.js';
import { isReviewer } from '../../loopfile/node.js';
import { heading } from '../../report/markdown/report.js';
import { findingsOf } from '../../report/markdown/sections.js';
import type { RunView } from '../../report/view.js';
import { paragraphs } from '../../text/markdown.js';
import type { Api } from '../api/client.js';
import { describeFailure, isDenied } from '../api/failures.js';
import { annotationsOf } from '../checks/annotations.js';
import {
  concludeCheck,
  MAX_CHECK_BYTES,
  openCheck,
  type Check,
  type CheckResult,
} from '../checks/check-run.js';
import type { JobContext } from '../context.js';
import { Conversation, type Update } from '../conversation/conversation.js';
import type { Memory } from '../conversation/memory.js';
import { deliveredCommit } from '../delivery/deliver.js';
import { renderReport } from './render.js';
import { conclusionOf, type Report } from './report.js';
import { shortSha, titleOf } from './wording.js';

export interface ReporterOptions {
  label: string;
  /** Opened already, if it has an id or is a status. */
  check: Check;
  surfaces: { check: boolean; comment: boolean };
  /** Plain text for every surface. The reporter adds to it. */
  notes: string[];
  onNote: (text: string) => void;
}

/** A loop's check and comment. No failure of the API gets past it: each becomes a note. */
export class Reporter {
  readonly conversation: Conversation | undefined;
  check: Check;
  /** Whether a check run carries the annotations. */
  annotated = false;
  private readonly oneAtATime = pLimit(1);

  constructor(
    private readonly context: JobContext,
    private readonly api: Api,
    private readonly options: ReporterOptions,
  ) {
    const { pull, headSha, runId } = context;
    this.check = options.check;
    const thread = pull && { issue: pull.number, key: options.label, headSha, workflowRun: runId };
    this.conversation = thread && api.token ? new Conversation(api, thread) : undefined;
  }

  get canComment(): boolean {
    return this.conversation !== undefined && this.options.surfaces.comment;
  }

  readonly note = (text: string): void => {
    if (this.options.notes.includes(text)) return;
    this.options.notes.push(text);
    this.options.onNote(text);
  };

  render(report: Report, maxBytes: number, memory?: Memory): string {
    const { label, notes } = this.options;
    const page = { label, notes, context: this.context, sha: this.check.sha };
    return renderReport(page, report, maxBytes, memory);
  }

  /** Reads what people have said. False if that failed. */
  readComments(): Promise<boolean> {
    return this.tolerate('read the comments', 'pull-requests: read', async () =>
      this.conversation?.refresh(),
    );
  }

  async openCheck(): Promise<void> {
    const { id, asStatus } = this.check;
    if (!this.options.surfaces.check || id !== undefined || asStatus) return;
    await this.tolerate('set the check', 'checks: write', async () => {
      this.check = await openCheck(this.api, this.check);
    });
  }

  /** Replaces an earlier verdict. It makes no new comment, which would notify people of nothing. */
  async commentRunning(): Promise<void> {
    if (!this.conversation?.hasComment) return;
    const text = `Working on ${shortSha(this.check.sha)}. Follow [the log](${this.context.runUrl}).`;
    await this.post({
      status: 'running',
      render: () => paragraphs(heading(this.options.label, 'running'), text),
    });
  }

  /** @param status `running` while the job itself waits for the answer. */
  comment(report: Report, status: string = report.ending.status): Promise<void> {
    const { view } = report;
    return this.post({
      status,
      render: (maxBytes, memory) => this.render(report, maxBytes, memory),
      showing: view?.gates.map(({ id }) => id),
      spent: view && { runId: view.runId, usd: dollarsOf(view) },
      reviews: view && reviewsIn(view),
    });
  }

  /** Concludes the check, and gives a delivered commit its own. */
  async conclude(report: Report): Promise<void> {
    if (!this.options.surfaces.check) return;
    const { shown, omitted } = annotationsOf(report.view ? findingsOf(report.view) : []);
    if (omitted > 0) {
      this.note(`${omitted} more findings have no annotation. The evidence has them all.`);
    }
    const resultOf = (about: Report): CheckResult => ({
      conclusion: conclusionOf(about),
      title: titleOf(about).replace(/^./, (first) => first.toUpperCase()),
      summary: this.render(report, MAX_CHECK_BYTES),
      annotations: shown,
    });
    await this.tolerate('set the check', 'checks: write', async () => {
      this.check = await concludeCheck(this.api, this.check, resultOf(report));
      this.annotated = !this.check.asStatus;
    });
    const sha = deliveredCommit(report.delivery);
    if (!sha) return;
    const delivered = { ...this.check, id: undefined, sha };
    await this.tolerate('set the check', 'checks: write', () =>
      concludeCheck(this.api, delivered, resultOf({ ...report, coversCommit: true })),
    );
  }

  private async post(update: Update): Promise<void> {
    if (!this.canComment) return;
    await this.tolerate('write the comment', 'pull-requests: write', async () =>
      this.conversation?.post(update),
    );
  }

  private async tolerate(
    doing: string,
    permission: string,
    work: () => Promise<unknown>,
  ): Promise<boolean> {
    try {
      await this.oneAtATime(work);
      return true;
    } catch (error) {
      const fix = this.context.fromFork
        ? "A fork's pull request has a read-only token."
        : `Give the job \`${permission}\`.`;
      this.note(
        `Could not ${doing} (${describeFailure(error)}).${isDenied(error) ? ` ${fix}` : ''}`,
      );
      return false;
    }
  }
}

function reviewsIn(view: RunView): Update['reviews'] {
  const reviewers = new Set(view.loop.nodes.filter(isReviewer).map(({ id }) => id));
  return view.verdicts
    .filter(({ node, status }) => reviewers.has(node) && status !== 'error')
    .map(({ node, findings }) => ({
      node,
      findings: findings.map((finding) => ({ ...finding, node })),
    }));
}
