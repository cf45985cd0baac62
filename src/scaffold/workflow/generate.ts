import { basename, join } from 'node:path';
import { Refusal } from '../../errors/refusal.js';
import { slugOf } from '../../github/session/identity.js';
import { cleanText } from '../../loopfile/document/text.js';
import type { LoadedLoop } from '../../loopfile/load.js';
import type { Loop } from '../../loopfile/loop.js';
import { diskReader } from '../../loopfile/read-file.js';
import type { PlannedFile } from '../files.js';
import { detectCommands } from '../project.js';
import type { Site } from '../site.js';
import { publishedAction, vendoredAction } from './action-source.js';
import { designOf, type Design } from './design.js';
import { isUnedited, recordedFlags, withHeader, type WorkflowFlags } from './header.js';
import { loopWorkflow } from './loop-workflow.js';
import { queueWorkflow } from './queue-workflow.js';
import { responderWorkflow } from './responder.js';
import type { Blueprint } from './steps.js';

const WORKFLOWS = '.github/workflows';

export interface Workflows {
  /** The loop's own, then the responder. */
  workflows: (PlannedFile & { content: string })[];
  /** Empty unless it is vendored. */
  action: PlannedFile[];
  uses?: string;
  /** Unset for a queue, whose jobs are always the same. */
  design?: Design;
}

/** Named after the loopfile's path, so that each loop has one and a renamed loop keeps it. */
export function workflowPath({ root, prefix }: Site, loopfile: string): string {
  const stem = basename(loopfile)
    .replace(/\.\w+$/, '')
    .replace(/^loop(seal|rail)\b/, '');
  return join(root, WORKFLOWS, `${slugOf(`loopseal ${prefix} ${stem}`)}.yml`);
}

/** The flags that were typed, over those that made the workflow last time. */
export async function settledFlags(
  site: Site,
  loopfile: string,
  typed: WorkflowFlags = {},
): Promise<WorkflowFlags> {
  const recorded = recordedFlags(
    cleanText((await diskReader(site.root)(workflowPath(site, loopfile))) ?? ''),
  );
  const { uses, vendor } = typed.uses !== undefined || typed.vendor ? typed : recorded;
  return {
    uses,
    vendor,
    deliver: typed.deliver ?? recorded.deliver,
    steps: typed.steps ?? recorded.steps,
    queue: typed.queue ?? recorded.queue,
  };
}

export function generateWorkflows(
  { loop, path }: Pick<LoadedLoop, 'loop' | 'path'>,
  site: Site,
  flags: WorkflowFlags,
): Workflows {
  if (flags.queue && (flags.steps || flags.deliver)) {
    throw new Refusal(
      'usage',
      "--steps and --deliver shape one run, and this is a queue's workflow. Leave them out, or add --no-queue.",
    );
  }
  const uses = publishedAction(flags);
  const blueprint: Blueprint = {
    loop,
    loopfile: path,
    prefix: site.prefix,
    uses,
    setup: setupOf(loop, site),
  };
  const design = flags.queue ? undefined : designOf(loop, flags.deliver);
  const own = design ? loopWorkflow(blueprint, design, flags.steps) : queueWorkflow(blueprint);
  const files = [{ path: workflowPath(site, path), content: withHeader(own, flags) }];
  if (design?.grants.respond) {
    const content = withHeader(responderWorkflow(blueprint, design.grants.respond), {});
    files.push({ path: join(site.root, WORKFLOWS, 'loopseal-respond.yml'), content });
  }
  const workflows = files.map((file) => ({ ...file, isOurs: isUnedited }));
  return { workflows, action: uses ? [] : vendoredAction(site.root), uses, design };
}

/** A runner's checkout is always fresh, so its testers need a set-up even if the loopfile has none. */
function setupOf({ setup, nodes }: Loop, { cwd }: Site): Blueprint['setup'] {
  if (setup) return setup;
  const detected = detectCommands(cwd);
  const tool = detected?.test.split(' ')[0];
  const isUsed = nodes.some((node) => node.role === 'tester' && node.run?.split(' ')[0] === tool);
  return isUsed && detected?.setup ? { run: detected.setup, env: {} } : undefined;
}
