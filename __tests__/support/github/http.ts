import { createServer, type IncomingHttpHeaders } from 'node:http';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { afterAll } from '@jest/globals';

export interface Request {
  method: string;
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export interface Response {
  status?: number;
  headers?: Record<string, string>;
  /** Sent as JSON unless it is a Buffer. */
  body?: unknown;
}

/** Thrown by a handler to answer with an error. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

export function found<T>(value: T | undefined): T {
  if (value === undefined) throw new HttpError(404, 'Not Found');
  return value;
}

const stops: (() => void)[] = [];
afterAll(() => stops.splice(0).forEach((stop) => stop()));

/** Serves on loopback until the test file has run, and gives the port. */
export async function serve(handle: (request: Request) => Response | Promise<Response>) {
  const server = createServer(async (incoming, outgoing) => {
    const { pathname: path, searchParams: query } = new URL(incoming.url!, 'http://localhost');
    let response: Response;
    try {
      const body = await buffer(incoming);
      const { method = 'GET', headers } = incoming;
      response = await handle({ method, path, query, headers, body });
    } catch (error) {
      const { status = 500, message, headers } = error as HttpError;
      // Twirp clients read `msg`, and Octokit reads `message`.
      response = {
        status,
        headers,
        body: path.startsWith('/twirp') ? { msg: message } : { message },
      };
    }
    const { status = 200, headers, body = {} } = response;
    const bytes = Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body));
    const defaults = { 'content-type': 'application/json', 'content-length': bytes.length };
    outgoing.writeHead(status, { ...defaults, ...headers }).end(bytes);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stops.push(() => server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}
