import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Refusal } from '../../errors/refusal.js';
import { closingText } from '../../report/closing.js';
import type { Additions } from '../../report/data/overview.js';
import { diffBetween, type ReportSources } from '../../report/data/sources.js';
import { reportHtml } from '../../report/html/report-html.js';
import { markdownReport } from '../../report/markdown/report.js';
import { nextSteps } from '../../report/next-steps.js';
import { summaryOf } from '../../report/summary.js';
import type { RunView } from '../../report/view.js';
import { auditRun, type Audit } from '../../run/store/audit.js';
import { findRun } from '../../run/store/find.js';
import type { RunFolder } from '../../run/store/folder.js';
import { readView } from '../../run/store/read.js';
import { withWorkspace } from '../../workspace/temporary.js';
import type { CliCommand, Invocation, Reply } from '../command.js';
import { redirectedOutput } from '../redirects.js';
import { chainLine, checkSeal, sealLine } from '../report/audit.js';
import { evidencePaths, findEvidence, unpackTrees } from '../report/evidence.js';

interface ReportFlags {
  html?: string;
  markdown?: string | true;
}

interface Subject {
  folder: RunFolder;
  view: RunView;
  chain: Audit;
  /** It was downloaded, and did not run on this machine. */
  isEvidence: boolean;
}

const report: CliCommand<ReportFlags> = {
  define(command) {
    command
      .argument(
        '[run]',
        'a run id, or the folder of a downloaded artifact; by default the latest run here',
      )
      .option('--html <file>', 'write one self-contained page')
      .option('--markdown [file]', 'write Markdown, to stdout if no file is named');
  },

  run([name], flags, invocation) {
    const { cwd, env, stateDir } = invocation;
    const evidence = name === undefined ? undefined : findEvidence(cwd, name);
    const folder = evidence ?? findRun(stateDir, cwd, name);
    const chain = auditRun(folder, env.LOOPSEAL_LEDGER_KEY);
    if (chain.problem) return brokenChain(chain);
    const view = readView(folder, env.LOOPSEAL_LEDGER_KEY);
    return reportOn({ folder, view, chain, isEvidence: evidence !== undefined }, flags, invocation);
  },
};

function brokenChain(chain: Audit): Reply {
  const { text } = chainLine(chain);
  return {
    json: { status: 'error', cause: 'ledger-damaged', reason: text, audit: { ok: false, chain } },
    text: `${text} No report was made from it. A keyed ledger needs its key in LOOPSEAL_LEDGER_KEY.`,
    exitCode: 2,
  };
}

async function reportOn(
  subject: Subject,
  flags: ReportFlags,
  { cwd, env }: Invocation,
): Promise<Reply> {
  const { folder, view, chain, isEvidence } = subject;
  const written = [flags.html, flags.markdown].flatMap((file) =>
    typeof file === 'string' ? resolve(cwd, file) : [],
  );
  // A run of this machine is compared with its own folder, unless that is gone, as a queue item's is.
  const checkout = isEvidence ? cwd : existsSync(view.cwd) ? view.cwd : undefined;
  const own = isEvidence ? await evidencePaths(folder, env) : [folder.dir];
  const omit = [...written, ...redirectedOutput(), ...own];

  return withWorkspace({ cwd: checkout ?? cwd, env, omit }, async (workspace) => {
    if (isEvidence) await unpackTrees(folder, workspace);
    else workspace.borrow(folder.gitDir);
    const seal =
      checkout && view.status === 'verified' ? await checkSeal(view, workspace) : undefined;
    const forgeable = isEvidence && !env.LOOPSEAL_LEDGER_KEY;
    const audit = [chainLine(chain, forgeable), ...(seal ? [sealLine(view.tree, seal)] : [])];
    const ok = seal?.holds === true && !view.rehearsal;
    const sources = { view, blobs: folder.blobs, trees: workspace };
    const markdown = await write(
      sources,
      { audit, next: isEvidence ? [] : nextSteps(view) },
      flags,
      cwd,
    );
    const told = [...audit.map(({ text }) => text), ...written.map((file) => `Wrote ${file}`)];
    return {
      json: { ...summaryOf(view), audit: { ok, chain, seal }, written, markdown },
      text: markdown ?? `${closingText(view)}\n\n${told.join('\n')}`,
      // Someone who brings evidence is asking whether a green check was true.
      exitCode: isEvidence && !ok ? 2 : 0,
    };
  });
}

/** Writes the files that were asked for, and returns the Markdown if it is for stdout. */
async function write(
  sources: ReportSources,
  additions: Required<Additions>,
  { html, markdown }: ReportFlags,
  cwd: string,
): Promise<string | undefined> {
  if (html !== undefined) save(resolve(cwd, html), await reportHtml(sources, additions));
  if (markdown === undefined) return undefined;
  const { view, trees } = sources;
  const diff = await diffBetween(trees, view.baseTree, view.tree);
  const text = markdownReport(view, { diff, notes: additions.audit.map((line) => line.text) });
  if (markdown === true) return text;
  save(resolve(cwd, markdown), `${text}\n`);
  return undefined;
}

function save(file: string, text: string): void {
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Refusal('usage', `${file} is a folder. Give the name of a file to write.`);
  }
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

export default report;
