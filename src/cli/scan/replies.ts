import { scanJson } from '../../scan/render/json.js';
import { scanSarif } from '../../scan/render/sarif.js';
import { incompleteLines, scanText } from '../../scan/render/text.js';
import type { ScanResult } from '../../scan/result.js';
import { BASELINE_FILE } from '../../scan/settings-files.js';
import { plural } from '../../text/format.js';
import type { Reply } from '../command.js';
import type { ScanFlags } from './flags.js';

export function findingsReply(result: ScanResult, { format, sarif, limit }: ScanFlags): Reply {
  const printed = sarif === true ? 'sarif' : format;
  const json = printed === 'sarif' ? scanSarif(result) : scanJson(result, limit);
  return {
    json,
    text: printed === 'text' ? scanText(result, limit) : JSON.stringify(json),
    exitCode: result.status === 'pass' ? 0 : 2,
  };
}

/** What was found has been accepted, so only a check that could not finish fails. */
export function baselineReply(result: ScanResult, { all, limit }: ScanFlags): Reply {
  const complete = result.checks.every(({ incomplete }) => incomplete.length === 0);
  const status = complete ? 'pass' : 'incomplete';
  const lines = [
    ...incompleteLines(result, limit),
    `Accepted ${plural(result.findings.length, 'finding')} from ${plural(result.files.length, 'file')} in ${BASELINE_FILE}. Commit it, and scan with --new-only.`,
    ...(all ? [] : ['Only the change was scanned. Add --all to accept the debt in every file.']),
  ];
  return {
    json: { ...scanJson(result, limit), status, baseline: BASELINE_FILE },
    text: lines.join('\n'),
    exitCode: complete ? 0 : 2,
  };
}
