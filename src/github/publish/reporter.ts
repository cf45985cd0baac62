import pLimit from 'p-limit';
import { dollarsOf } from '../../engine/call.js';
import { isReviewer } from '../../loopfile/node.js';
import { heading } from '../../report/markdown/report.js';
import type { RunView } from '../../report/view.js';
import { paragraphs } from '../../text/markdown.js';
import type { Api } from '../api/client.js';
import type { Check } from '../checks/check-run.js';
import type { JobContext } from '../context.js';
import { Conversation, type Update } from '../conversation/conversation.js';
import type { Memory } from '../conversation/memory.js';
import { CheckReporter } from './check-reporter.js';
import { Notes, type Task } from './notes.js';
import { renderReport } from './render.js';
import type { Report } from './report.js';
import { shortSha } from './wording.js';

export interface ReporterOptions {
  label: string;
  check: Check;
  surfaces: { check: boolean; comment: boolean };
  /** Plain text for every surface. The reporter adds to it. */
  notes: string[];
  onNote: (text: string) => void;
}

/** A loop's check and comment. No failure of the API gets past it: each becomes a note. */
export class Reporter {
  /** Absent without a pull request or a token. */
  readonly conversation: Conversation | undefined;
  /** Absent where the check is switched off. */
  readonly checks: CheckReporter | undefined;
  private readonly notes: Notes;
  /** Gates that wait side by side share one comment. */
  private readonly oneAtATime = pLimit(1);

  constructor(
    private readonly context: JobContext,
    api: Api,
    private readonly options: ReporterOptions,
  ) {
    const { pull, headSha, runId } = context;
    const { label, check, surfaces, notes, onNote } = options;
    this.notes = new Notes(context, notes, onNote);
    if (surfaces.check) this.checks = new CheckReporter(api, check, this.notes, this.render);
    if (pull && api.token) {
      const thread = { issue: pull.number, key: label, headSha, workflowRun: runId };
      this.conversation = new Conversation(api, thread);
    }
  }

  get check(): Check {
    return this.checks?.check ?? this.options.check;
  }

  get canComment(): boolean {
    return this.conversation !== undefined && this.options.surfaces.comment;
  }

  readonly note = (text: string): void => this.notes.add(text);

  readonly render = (report: Report, maxBytes: number, memory?: Memory): string => {
    const { context, options, notes, check } = this;
    const page = { context, label: options.label, notes: notes.texts, sha: check.sha };
    return renderReport(page, report, maxBytes, memory);
  };

  /** False if that failed. */
  readComments(): Promise<boolean> {
    return this.attempt('read the comments', async () => this.conversation?.refresh());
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
      spent: spentIn(report),
      reviews: view && reviewsIn(view),
    });
  }

  private async post(update: Update): Promise<void> {
    if (!this.canComment) return;
    await this.attempt('write the comment', async () => this.conversation?.post(update));
  }

  private async attempt(task: Task, work: () => Promise<unknown>): Promise<boolean> {
    try {
      await this.oneAtATime(work);
      return true;
    } catch (error) {
      this.notes.addFailure(task, error);
      return false;
    }
  }
}

function spentIn({ view, claimedSpend }: Report): Update['spent'] {
  if (!view) return claimedSpend;
  return { runId: view.runId, usd: Math.max(dollarsOf(view), claimedSpend?.usd ?? 0) };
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
