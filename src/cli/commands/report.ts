import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Refusal } from '../../errors/refusal.js';
import { closingText } from '../../report/closing.js';
import type { Additions } from '../../report/data/overview.js';
import { diffBetween, type ReportSources } from '../../report/data/sources.js';
import { reportHtml } from '../../report/html/report-html.js';
import { markdownReport } from '../../report/markdown/report.js';
import { nextSteps } from '../../report/next-steps.js';
import { summaryOf } from '../../report/summary.js';
import { auditRun } from '../../run/store/audit.js';
import { findRun } from '../../run/store/find.js';
import { readView } from '../../run/store/read.js';
import { withWorkspace } from '../../workspace/temporary.js';
import type { CliCommand, Reply } from '../command.js';
import { redirectedOutput } from '../redirects.js';
import { chainLine, checkSeal, sealLine } from '../report/audit.js';
import { findEvidence, unpackTrees } from '../report/evidence.js';

interface ReportFlags {
  html?: string;
  markdown?: string | true;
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

  async run([name], flags, { cwd, env, stateDir }) {
    const evidence = name === undefined ? undefined : findEvidence(cwd, name);
    const folder = evidence ?? findRun(stateDir, cwd, name);
    const key = env.LOOPSEAL_LEDGER_KEY;
    const chain = auditRun(folder, key);
    if (chain.problem) {
      const { text } = chainLine(chain);
      return {
        json: {
          status: 'error',
          cause: 'ledger-damaged',
          reason: text,
          audit: { ok: false, chain },
        },
        text: `${text} No report was made from it. A keyed ledger needs its key in LOOPSEAL_LEDGER_KEY.`,
        exitCode: 2,
      };
    }

    const view = readView(folder, key);
    const outputs = [flags.html, flags.markdown].filter((file) => typeof file === 'string');
    const omit = [...outputs, ...redirectedOutput(), ...(evidence ? [evidence.dir] : [])];
    return withWorkspace({ cwd, env, omit }, async (workspace): Promise<Reply> => {
      if (evidence) await unpackTrees(evidence, workspace);
      else workspace.borrow(folder.gitDir);
      const seal = view.status === 'verified' ? await checkSeal(view, workspace) : undefined;
      const lines = [chainLine(chain), ...(seal ? [sealLine(view.tree, seal)] : [])];
      const ok = seal?.holds === true && !view.rehearsal;
      const sources = { view, blobs: folder.blobs, trees: workspace };
      const next = evidence ? [] : nextSteps(view);
      const markdown = await write(sources, { audit: lines, next }, flags, cwd);
      const written = outputs.map((file) => resolve(cwd, file));
      const told = [...lines.map(({ text }) => text), ...written.map((file) => `Wrote ${file}`)];
      return {
        json: { ...summaryOf(view), audit: { ok, chain, seal }, written, markdown },
        text: markdown ?? `${closingText(view)}\n\n${told.join('\n')}`,
        // Someone who brings evidence is asking whether a green check was true.
        exitCode: evidence && !ok ? 2 : 0,
      };
    });
  },
};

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
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
    throw new Refusal('usage', `${file} is a folder. Give the name of a file to write.`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

export default report;
