import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { z } from 'zod';
import { readText } from '../../files/read.js';
import type { JobContext } from '../../github/context.js';
import { storageName } from '../../github/identity.js';
import { transfer } from '../../github/transfer/transfer.js';
import { tryParseJson } from '../../values/records.js';
import type { Shard } from './records.js';

export const PLAN_NAME = 'loopseal-queue-plan';
const FILE = 'queue.json';

export const reportName = ({ name, items }: Shard): string =>
  storageName(
    `report ${name}`,
    items.map(({ id }) => id),
  );

const folderFor = ({ tempDir, runId, attempt }: JobContext, name: string): string =>
  join(tempDir, `${name}-${runId}-${attempt}`);

/** Leaves data for `triage`, in this job or a later one. Says why, if the upload failed. */
export async function saveForTriage(
  context: JobContext,
  name: string,
  data: unknown,
): Promise<string | undefined> {
  const folder = folderFor(context, name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, FILE), JSON.stringify(data));
  const result = await transfer(context, folder, { kind: 'upload-artifact', name });
  return result.done ? undefined : (result.problem ?? 'it was refused');
}

/** Undefined if it was never left, or is not what it should be. */
export async function loadForTriage<T>(
  context: JobContext,
  name: string,
  shape: z.ZodType<T>,
): Promise<T | undefined> {
  const folder = folderFor(context, name);
  const file = join(folder, FILE);
  if (!existsSync(file)) await transfer(context, folder, { kind: 'download-artifact', name });
  return existsSync(file) ? shape.safeParse(tryParseJson(readText(file))).data : undefined;
}
