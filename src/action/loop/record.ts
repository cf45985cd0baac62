import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { readStored } from '../../files/read.js';
import { replaceFile } from '../../files/replace.js';
import type { Checkout } from '../../github/checkout/checkout.js';
import type { Check } from '../../github/checks/check-run.js';
import type { DeliveryMode } from '../../github/delivery/shipping.js';
import type { StepResult } from '../command.js';

/** What the steps of one job, and its post step, know about one loop. It holds no secret. */
export interface JobRecord {
  /** From `storageName`. */
  name: string;
  label: string;
  /** From `sealScopeOf`. */
  sealScope: string;
  check: Check;
  /** Only the testers run, which is not worth a comment or a checkpoint. */
  testersOnly: boolean;
  checkout: Pick<Checkout, 'head'> & { prefix: string };
  deliver: DeliveryMode;
  notes: string[];
  /** The run's folder, once the run has begun. */
  runDir?: string;
  /** The last step's result, once the check is concluded. */
  result?: StepResult;
}

const fileIn = (dir: string): string => join(dir, 'job.json');

export const readRecord = (dir: string): JobRecord | undefined =>
  readStored(fileIn(dir)) as JobRecord | undefined;

export function writeRecord(dir: string, record: JobRecord): void {
  mkdirSync(dir, { recursive: true });
  replaceFile(fileIn(dir), JSON.stringify(record));
}
