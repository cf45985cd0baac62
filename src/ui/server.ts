import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Refusal } from '../errors/refusal.js';
import { errorCode } from '../errors/system.js';
import { denialOf } from './access.js';
import { HostedRuns } from './api/hosted-runs.js';
import { failure, plain, type HttpResponse } from './http.js';
import { router } from './routes.js';
import type { Site } from './site.js';

export interface Ui {
  url: string;
  urlOf: (runId: string) => string;
  wasVisited: () => boolean;
  /** Pauses the runs that the page resumed, and stops listening. */
  close: () => Promise<void>;
}

const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

export async function startUi({
  port: wanted = 0,
  ...site
}: Site & { port?: number }): Promise<Ui> {
  const server = createServer();
  const port = await listen(server, wanted);
  const token = randomBytes(24).toString('hex');
  const hosted = new HostedRuns(site);
  const route = router(site, hosted);
  let visited = false;

  const respond = async (request: IncomingMessage): Promise<HttpResponse> => {
    const [path = '', query] = (request.url ?? '').split('?');
    const denial = denialOf(request.headers, new URLSearchParams(query), { port, token });
    if (denial) return plain(denial.status, denial.reason);
    visited = true;
    return route(request, path).catch(failure);
  };
  server.on('request', (request, response) => {
    void respond(request).then(({ status, headers, body }) =>
      response.writeHead(status, { ...HEADERS, ...headers }).end(body),
    );
  });

  const url = `http://127.0.0.1:${port}/?token=${token}`;
  return {
    url,
    urlOf: (runId) => `${url}#/runs/${runId}`,
    wasVisited: () => visited,
    close: async () => {
      server.close();
      server.closeAllConnections();
      await hosted.pauseAll();
    },
  };
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (errorCode(error) !== 'EADDRINUSE') throw error;
    throw new Refusal(
      'port-in-use',
      `Port ${port} is in use. Choose another, or leave out --port.`,
    );
  }
}
