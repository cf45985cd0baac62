import type { IncomingMessage } from 'node:http';
import { z } from 'zod';
import { iterationDetail } from '../report/data/iteration.js';
import { overviewOf } from '../report/data/overview.js';
import { htmlDocument } from '../report/html/document.js';
import { findRun } from '../run/store/find.js';
import type { RunFolder } from '../run/store/folder.js';
import { versionOf } from '../run/store/follow.js';
import { openLoopfile, reviewLoopfile, saveLoopfile, templateText } from './api/editor.js';
import type { HostedRuns } from './api/hosted-runs.js';
import { runLister } from './api/listing.js';
import { runReader } from './api/run-reader.js';
import { bodyOf, html, json, plain, type HttpResponse } from './http.js';
import type { Site } from './site.js';

type Handler = (
  request: IncomingMessage,
  ...parts: string[]
) => HttpResponse | Promise<HttpResponse>;

const ANSWER = z.object({
  request: z.string(),
  approved: z.boolean(),
  feedback: z.string().optional(),
});
const RAILS = z
  .strictObject({
    maxIterations: z.int().positive(),
    maxCostUsd: z.number().positive(),
    maxWallMinutes: z.number().positive(),
    maxTokens: z.int().positive(),
    replanLimit: z.int().nonnegative(),
  })
  .partial();
const DRAFT = z.object({ text: z.string() });
const SAVE = DRAFT.extend({ replaces: z.string().nullable() });

const PAGE = { bundle: 'ui', title: 'loopseal', fallback: 'This page needs JavaScript.' } as const;

export function router(
  site: Site,
  hosted: HostedRuns,
): (request: IncomingMessage, path: string) => Promise<HttpResponse> {
  const list = runLister(site);
  const folderOf = (id: string): RunFolder => findRun(site.stateDir, site.cwd, id);
  const sourcesOf = runReader(site.env);

  const routes: Record<string, Handler> = {
    'GET /': () => html(htmlDocument(PAGE)),
    'GET /api/runs': () => json(list()),
    'GET /api/runs/:id': async ({ headers }, id) => {
      const folder = folderOf(id);
      const etag = `"${versionOf(folder)}"`;
      if (headers['if-none-match'] === etag) return { status: 304 };
      return json(await overviewOf(sourcesOf(folder)), { etag });
    },
    'GET /api/runs/:id/iterations/:number': async (_, id, number) =>
      json(await iterationDetail(sourcesOf(folderOf(id)), Number(number))),
    'POST /api/runs/:id/answer': async (request, id) => {
      await hosted.answer(folderOf(id), await bodyOf(request, ANSWER));
      return json({});
    },
    'POST /api/runs/:id/resume': async (request, id) => {
      await hosted.resume(folderOf(id), await bodyOf(request, RAILS));
      return json({});
    },
    'GET /api/loopfile': async () => json(await openLoopfile(site)),
    'POST /api/loopfile': async (request) =>
      json(await saveLoopfile(site, await bodyOf(request, SAVE))),
    'POST /api/loopfile/review': async (request) =>
      json(await reviewLoopfile(site, (await bodyOf(request, DRAFT)).text)),
    'GET /api/templates/:name': async (_, name) => json(await templateText(site, name)),
  };

  return async (request, path) => {
    for (const [route, handle] of Object.entries(routes)) {
      const pattern = new RegExp(`^${route.replace(/:\w+/g, '([\\w.-]+)')}$`);
      const match = pattern.exec(`${request.method ?? ''} ${path}`);
      if (match) return handle(request, ...match.slice(1));
    }
    return plain(404, 'There is no such page.');
  };
}
