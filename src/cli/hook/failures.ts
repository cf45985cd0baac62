import { Refusal } from '../../errors/refusal.js';
import { asRefusal } from '../../errors/system.js';
import { fromRoot } from '../../files/paths.js';
import { loadLoop } from '../../loopfile/load.js';
import { diskReader } from '../../loopfile/read-file.js';
import { evidenceLines } from '../../report/closing.js';
import { checkOnce } from '../../run/check.js';
import { runScanTester } from '../../testers/scan-tester.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { Invocation } from '../command.js';
import { withInterrupts } from '../signals.js';

/** What stands between the work and a pass. A check that could not run is one of those things. */
export async function findFailures(
  workspace: Workspace,
  from: string,
  loopfile: string | undefined,
  invocation: Invocation,
): Promise<string[]> {
  const asFailure = (error: unknown): string[] => [asRefusal(error).message];
  return [
    ...(await scanFailures(workspace, from).catch(asFailure)),
    ...(await testerFailures(workspace, from, loopfile, invocation).catch(asFailure)),
  ];
}

async function scanFailures(workspace: Workspace, from: string): Promise<string[]> {
  const to = await workspace.snapshot();
  const { status, evidence } = await runScanTester({ workspace, from, to, scan: 'auto' });
  return status === 'pass' ? [] : [evidence];
}

async function testerFailures(
  workspace: Workspace,
  from: string,
  path: string | undefined,
  { env, stateDir }: Invocation,
): Promise<string[]> {
  const { cwd, prefix } = workspace;
  // The committed loopfile comes first, so that editing it does not get an agent past its testers.
  const read = async (file: string): Promise<string | undefined> => {
    const committed = await workspace.read(from, fromRoot(file, prefix));
    return committed ? new TextDecoder().decode(committed) : diskReader(cwd)(file);
  };
  try {
    const { loop } = await loadLoop({ cwd, path, read, allowMissingInputs: true });
    const { verdicts } = await withInterrupts((signal) =>
      checkOnce({ loop, cwd, env, stateDir, signal }),
    );
    return evidenceLines({
      verdicts: verdicts.filter(({ status }) => status !== 'pass'),
      gaps: [],
    });
  } catch (error) {
    const nothingToRun =
      error instanceof Refusal &&
      (error.code === 'no-testers' || (error.code === 'no-loopfile' && !path));
    if (nothingToRun) return [];
    throw error;
  }
}
