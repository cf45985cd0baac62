import { Refusal } from '../../errors/refusal.js';
import { foreignImport } from '../../guards/scratch/editable-install.js';
import type { WorkTree } from '../../workspace/work-tree.js';
import type { Run } from '../run.js';

/** Stops a run whose tests would judge another checkout's code in place of that in `files`. */
export async function refuseForeignImports(run: Run, files: WorkTree): Promise<void> {
  for (const node of run.state.loop.nodes) {
    if (node.role !== 'tester' || node.run === undefined) continue;
    const foreign = await foreignImport(node.run, {
      cwd: files.cwd,
      env: run.commandEnv(node.env),
      runProcess: run.runProcess,
    });
    if (!foreign) continue;
    const folder = foreign.folder === files.cwd ? '.' : 'src';
    throw new Refusal(
      'editable-install',
      `The tester ${node.id} would import ${foreign.module} from ${foreign.origin}, an editable install of another checkout, and not from ${files.cwd}. Give the tester \`env: {PYTHONPATH: ${folder}}\`, or have \`setup\` make a virtual environment in each checkout.`,
    );
  }
}
