import { loadLoop } from '../../loopfile/load.js';
import { evidenceLines } from '../../report/closing.js';
import { checkOnce } from '../../run/check.js';
import type { SealStatus } from '../../run/last-seal.js';
import { shortList } from '../../text/format.js';
import type { CliCommand } from '../command.js';
import { defineInputs, readInputs, type InputFlags } from '../inputs.js';
import { redirectedOutput } from '../redirects.js';
import { withInterrupts } from '../signals.js';

const check: CliCommand<InputFlags & { base?: string }> = {
  define(command) {
    defineInputs(
      command
        .argument('[file]', 'the loopfile')
        .option('--base <ref>', 'where the change that a scan reads begins'),
    );
  },

  async run([file], options, { cwd, env, stateDir }) {
    const { loop } = await loadLoop({
      cwd,
      path: file,
      inputs: readInputs(options),
      allowMissingInputs: true,
    });
    const result = await withInterrupts((signal) =>
      checkOnce({ loop, cwd, env, stateDir, signal, base: options.base, omit: redirectedOutput() }),
    );
    const text = [
      `${result.name}: ${result.status}`,
      ...evidenceLines(result),
      describeSeal(result.seal),
    ].join('\n');
    return { json: result, text, exitCode: result.status === 'pass' ? 0 : 2 };
  },
};

function describeSeal(seal: SealStatus | null): string {
  if (!seal) {
    return 'No run of this loop has been verified here, so there is no seal to compare with.';
  }
  return seal.holds
    ? `The seal of run ${seal.runId} still holds.`
    : `The seal of run ${seal.runId} no longer holds. Changed since: ${shortList(seal.changed)}.`;
}

export default check;
