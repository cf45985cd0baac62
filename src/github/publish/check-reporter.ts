import { findingsOf } from '../../report/markdown/sections.js';
import type { Api } from '../api/client.js';
import { isDenied } from '../api/failures.js';
import { annotationsOf } from '../checks/annotations.js';
import {
  concludeCheck,
  MAX_CHECK_BYTES,
  openCheck,
  type Check,
  type CheckResult,
} from '../checks/check-run.js';
import { deliveredCommit } from '../delivery/deliver.js';
import type { Notes } from './notes.js';
import { conclusionOf, type Report } from './report.js';
import { titleOf } from './wording.js';

/** A check that GitHub failed to conclude, as plain data for a later try. */
export interface UnconcludedCheck {
  check: Check;
  result: CheckResult;
}

/** Two summaries of this size must fit in a variable, and Linux allows one 128 KB. */
const MAX_UNCONCLUDED_BYTES = 20_000;

/** Opens and concludes a loop's check. A failure of the API becomes a note. */
export class CheckReporter {
  /** Whether a check run carries the annotations. */
  annotated = false;
  readonly unconcluded: UnconcludedCheck[] = [];

  /** @param check Opened already, if it has an id or is a status. */
  constructor(
    private readonly api: Api,
    public check: Check,
    private readonly notes: Notes,
    private readonly render: (report: Report, maxBytes: number) => string,
  ) {}

  async open(): Promise<void> {
    if (this.check.id !== undefined || this.check.asStatus) return;
    try {
      this.check = await openCheck(this.api, this.check);
    } catch (error) {
      this.notes.addFailure('set the check', error);
    }
  }

  /** Concludes the check, and gives a delivered commit its own. */
  async conclude(report: Report): Promise<void> {
    const { shown, omitted } = annotationsOf(report.view ? findingsOf(report.view) : []);
    if (omitted > 0) {
      this.notes.add(`${omitted} more findings have no annotation. The evidence has them all.`);
    }
    const concluded = await this.write(this.check, report, {
      ...verdictOf(report),
      annotations: shown,
    });
    this.check = concluded ?? this.check;
    this.annotated = concluded !== undefined && !concluded.asStatus;

    const sha = deliveredCommit(report.delivery);
    if (!sha) return;
    const verdict = verdictOf({ ...report, coversCommit: true });
    await this.write({ ...this.check, id: undefined, sha }, report, {
      ...verdict,
      annotations: shown,
    });
  }

  private async write(
    check: Check,
    report: Report,
    result: Omit<CheckResult, 'summary'>,
  ): Promise<Check | undefined> {
    try {
      const summary = this.render(report, MAX_CHECK_BYTES);
      return await concludeCheck(this.api, check, { ...result, summary });
    } catch (error) {
      this.notes.addFailure('set the check', error);
      if (isDenied(error)) return undefined;
      const summary = this.render(report, MAX_UNCONCLUDED_BYTES);
      this.unconcluded.push({ check, result: { ...result, summary, annotations: [] } });
      return undefined;
    }
  }
}

function verdictOf(report: Report): Pick<CheckResult, 'conclusion' | 'title'> {
  const title = titleOf(report).replace(/^./, (first) => first.toUpperCase());
  return { conclusion: conclusionOf(report), title };
}
