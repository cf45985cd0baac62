import { loadLoop } from '../../loopfile/load.js';
import { permissionsFor, renderPermissions } from '../../scaffold/permissions.js';
import { siteOf } from '../../scaffold/site.js';
import { designOf, QUEUE_GRANTS } from '../../scaffold/workflow/design.js';
import { settledFlags } from '../../scaffold/workflow/generate.js';
import type { WorkflowFlags } from '../../scaffold/workflow/header.js';
import type { CliCommand } from '../command.js';
import { deliverOption } from '../workflow-flags.js';

const permissions: CliCommand<WorkflowFlags> = {
  define(command) {
    command.argument('[file]', 'the loopfile').addOption(deliverOption());
  },

  async run([file], options, { cwd, env }) {
    const { loop, path } = await loadLoop({ cwd, path: file, allowMissingInputs: true });
    const { deliver, queue } = await settledFlags(await siteOf(cwd, env), path, options);
    const json = permissionsFor(loop, queue ? QUEUE_GRANTS : designOf(loop, deliver).grants);
    return { json, text: renderPermissions(json) };
  },
};

export default permissions;
