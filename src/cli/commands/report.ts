import { resolve } from 'node:path';
import type { Env } from '../../process/environment.js';
import { findRunHere } from '../../queue/local/find-run.js';
import { auditRun, type Audit } from '../../run/store/audit.js';
import { readView } from '../../run/store/read.js';
import type { CliCommand, Reply } from '../command.js';
import { chainLine, keyAdvice } from '../report/audit.js';
import { findEvidence } from '../report/evidence.js';
import { reportReply } from '../report/reply.js';

interface Flags {
  html?: string;
  markdown?: string | true;
}

const report: CliCommand<Flags> = {
  define(command) {
    command
      .argument(
        '[run]',
        'a run id, or the folder of a downloaded artifact; by default the latest run here',
      )
      .option('--html <file>', 'write one self-contained page')
      .option('--markdown [file]', 'write Markdown, to stdout if no file is named');
  },

  run([name], { html, markdown }, invocation) {
    const { cwd, env, stateDir } = invocation;
    const evidence = name === undefined ? undefined : findEvidence(cwd, name);
    const folder = evidence ?? findRunHere(stateDir, cwd, name);
    const chain = auditRun(folder, env.LOOPSEAL_LEDGER_KEY);
    if (chain.problem) return brokenChainReply(chain, env);

    const view = readView(folder, env.LOOPSEAL_LEDGER_KEY);
    const outputs = {
      htmlFile: html === undefined ? undefined : resolve(cwd, html),
      markdownFile: typeof markdown === 'string' ? resolve(cwd, markdown) : undefined,
      printMarkdown: markdown === true,
    };
    const isEvidence = evidence !== undefined;
    return reportReply({ folder, view, chain, isEvidence }, outputs, invocation);
  },
};

function brokenChainReply(chain: Audit, env: Env): Reply {
  const reason = `${chainLine(chain).text} No report was made from it.${keyAdvice(chain, env)}`;
  return {
    json: { status: 'error', cause: 'ledger-damaged', reason, audit: { ok: false, chain } },
    text: reason,
    exitCode: 2,
  };
}

export default report;
