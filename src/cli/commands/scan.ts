import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Option } from 'commander';
import { Refusal } from '../../errors/refusal.js';
import type { CheckName } from '../../scan/check-names.js';
import type { LineRange } from '../../scan/lines.js';
import { startOfChange, treesAroundPatch } from '../../scan/change.js';
import { scanJson } from '../../scan/render/json.js';
import { scanSarif } from '../../scan/render/sarif.js';
import { incompleteLines, scanText } from '../../scan/render/text.js';
import type { ScanResult } from '../../scan/result.js';
import { baselineText } from '../../scan/rules/accepted.js';
import { rulesOnDisk, type Rules } from '../../scan/rules/rules.js';
import { scan } from '../../scan/scan.js';
import { BASELINE_FILE } from '../../scan/settings-files.js';
import { plural } from '../../text/format.js';
import { withWorkspace } from '../../workspace/temporary.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { CliCommand, Invocation, Reply } from '../command.js';
import { wholeNumber } from '../flags.js';
import { redirectedOutput } from '../redirects.js';
import { checkNames, lineRanges, pathInWorkspace } from '../scan-flags.js';

interface Options {
  base?: string;
  diff?: string;
  all?: boolean;
  checks?: CheckName[];
  diffOnly?: boolean;
  changedLines?: LineRange[];
  newOnly?: boolean;
  baselineWrite?: boolean;
  format: 'text' | 'json' | 'sarif';
  sarif?: string | true;
  limit: number;
}

// prettier-ignore
const FLAGS = [
  new Option('--base <ref>', 'scan what changed since HEAD left this branch or commit'),
  new Option('--diff <file>', 'scan a unified diff, applied or not; - reads stdin').conflicts(['base', 'all']),
  new Option('--all', 'scan every file'),
  new Option('--checks <names>', 'run only these, separated by commas').argParser(checkNames),
  new Option('--diff-only', 'keep to the lines that changed').conflicts(['all', 'changedLines']),
  new Option('--changed-lines <file:from-to>', 'keep to these lines; may be repeated').argParser(lineRanges),
  new Option('--new-only', 'leave out the findings that the baseline accepts'),
  new Option('--baseline-write', `accept what is found, in ${BASELINE_FILE}`).conflicts(['newOnly', 'diffOnly', 'changedLines']),
  new Option('--format <format>', 'what to print').choices(['text', 'json', 'sarif']).default('text'),
  new Option('--sarif [file]', 'write SARIF 2.1.0 to a file, or else print it'),
  new Option('--limit <count>', 'how many findings to show').argParser(wholeNumber(1)).default(100),
];

const scanCommand: CliCommand<Options> = {
  define(command) {
    command.argument('[paths...]', 'keep to these files and folders');
    for (const flag of FLAGS) command.addOption(flag);
  },
  run: (args, options, invocation) =>
    withWorkspace({ ...invocation, omit: redirectedOutput() }, async (workspace) => {
      const rules = await rulesOnDisk(workspace.root);
      if (options.newOnly && !existsSync(join(workspace.root, BASELINE_FILE))) {
        invocation.progress(
          'There is no baseline, so every finding is new. Write one with `loopseal scan --all --baseline-write`.',
        );
      }
      const result = await scan({
        workspace,
        ...(await chooseTrees(workspace, options)),
        checks: options.checks,
        rules: { ...rules, baseline: options.newOnly ? rules.baseline : [] },
        all: options.all,
        paths: args.flatMap((path) => (path ? pathInWorkspace(workspace, path) : [])),
        lines: options.diffOnly
          ? 'changed'
          : options.changedLines?.map((range) => ({
              ...range,
              path: pathInWorkspace(workspace, range.path),
            })),
      });
      return options.baselineWrite
        ? accept(workspace, result, rules, options)
        : report(result, options, invocation);
    }),
};

async function chooseTrees(
  workspace: Workspace,
  { base, diff }: Options,
): Promise<{ from: string; to: string }> {
  const from = await startOfChange(workspace, base);
  const to = await workspace.snapshot();
  if (diff === undefined) return { from, to };
  if (diff === '-') return treesAroundPatch(workspace, to, await buffer(process.stdin));
  const file = resolve(workspace.cwd, diff);
  if (!existsSync(file) || statSync(file).isDirectory()) {
    throw new Refusal(
      'bad-diff',
      `There is no file ${diff}. Give --diff a patch file, or use --base for a branch.`,
    );
  }
  return treesAroundPatch(workspace, to, readFileSync(file));
}

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

function report(result: ScanResult, { format, sarif, limit }: Options, { cwd }: Invocation): Reply {
  const exitCode = result.status === 'pass' ? 0 : 2;
  if (typeof sarif === 'string') write(resolve(cwd, sarif), JSON.stringify(scanSarif(result)));
  const asSarif = format === 'sarif' || sarif === true;
  const json = asSarif ? scanSarif(result) : scanJson(result, limit);
  return {
    json,
    text: asSarif || format === 'json' ? JSON.stringify(json) : scanText(result, limit),
    exitCode,
  };
}

function accept(
  { root }: Workspace,
  result: ScanResult,
  { baseline }: Rules,
  { all, limit }: Options,
): Reply {
  write(join(root, BASELINE_FILE), baselineText(result, baseline));
  const complete = result.checks.every(({ incomplete }) => incomplete.length === 0);
  const lines = [
    ...incompleteLines(result, limit),
    `Accepted ${plural(result.findings.length, 'finding')} from ${plural(result.files.length, 'file')} in ${BASELINE_FILE}. Commit it, and scan with --new-only.`,
    ...(all ? [] : ['Only the change was scanned. Add --all to accept the debt in every file.']),
  ];
  return {
    json: {
      ...scanJson(result, limit),
      status: complete ? 'pass' : 'incomplete',
      baseline: BASELINE_FILE,
    },
    text: lines.join('\n'),
    exitCode: complete ? 0 : 2,
  };
}

export default scanCommand;
