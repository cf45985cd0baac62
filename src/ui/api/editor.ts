import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Refusal } from '../../errors/refusal.js';
import { convertLoopfile } from '../../loopfile/convert.js';
import { refusalOf } from '../../loopfile/document/problem.js';
import { findLoopfile } from '../../loopfile/load.js';
import { isMarkdown } from '../../loopfile/markdown.js';
import { parseLoop } from '../../loopfile/parse.js';
import { planOf } from '../../loopfile/plan/analyse.js';
import { renderPlan } from '../../loopfile/plan/render.js';
import { diskReader } from '../../loopfile/read-file.js';
import { layOut } from '../../report/data/graph-layout.js';
import { listRuns } from '../../run/store/find.js';
import { isLive } from '../../run/store/read.js';
import { DEFAULT_TEMPLATE, findTemplate, listTemplates } from '../../scaffold/templates/catalog.js';
import { fitTemplate } from '../../scaffold/templates/fit.js';
import type { Loopfile, Review } from '../protocol.js';
import type { Site } from '../site.js';

const NEW_LOOPFILE = 'loopseal.yaml';

/** The one file that the page may read and write. No request names a path. */
async function onDisk({ cwd, loopfile }: Site): Promise<Omit<Loopfile, 'templates'>> {
  try {
    return await findLoopfile({ cwd, path: loopfile });
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'no-loopfile') throw error;
    return { path: loopfile ?? NEW_LOOPFILE, text: null };
  }
}

export async function openLoopfile(site: Site): Promise<Loopfile> {
  const templates = listTemplates()
    .map(({ name, summary }) => ({ name, summary }))
    .sort((a, b) => Number(b.name === DEFAULT_TEMPLATE) - Number(a.name === DEFAULT_TEMPLATE));
  return { ...(await onDisk(site)), templates };
}

/** Fitted to this project, and in the grammar of the file being edited. */
export async function templateText(site: Site, name: string): Promise<string> {
  const text = fitTemplate(findTemplate(name).text, site);
  const { path } = await onDisk(site);
  return isMarkdown(path) ? convertLoopfile(text, { from: NEW_LOOPFILE, to: path }) : text;
}

export async function reviewLoopfile(site: Site, text: string): Promise<Review> {
  const { path } = await onDisk(site);
  const { loop, problems, warnings } = await parseLoop(text, { path, read: diskReader(site.cwd) });
  const plan = loop && planOf(loop);
  return {
    problems,
    warnings,
    plan: plan && { text: renderPlan(plan), nodes: plan.nodes, graph: layOut(plan.nodes) },
  };
}

/** `replaces` is the text that the editor opened, so that an edit made elsewhere is not lost. */
export async function saveLoopfile(
  site: Site,
  { text, replaces }: { text: string; replaces: string | null },
): Promise<Loopfile> {
  const { problems } = await reviewLoopfile(site, text);
  const { path, text: current } = await onDisk(site);
  if (problems.length > 0) throw refusalOf('invalid-loopfile', path, problems);
  if (current !== replaces) {
    throw new Refusal(
      'changed',
      `${path} has changed on disk. Copy your text, then reload the page.`,
    );
  }
  if (listRuns(site.stateDir, site.cwd).some(isLive)) {
    throw new Refusal(
      'locked',
      'A run is working here, and would undo the edit. Save once it has stopped.',
    );
  }

  const file = resolve(site.cwd, path);
  mkdirSync(dirname(file), { recursive: true });
  // A text area drops carriage returns, which would otherwise change every line of the file.
  writeFileSync(file, current?.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text);
  return openLoopfile(site);
}
