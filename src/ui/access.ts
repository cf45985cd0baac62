import { timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { sha256 } from '../text/digest.js';

export interface Denial {
  status: 401 | 403;
  reason: string;
}

/**
 * Any site that the user visits can send requests to loopback. The Host check stops one that has
 * pointed its own name here, the Origin check stops the rest, and the token stops other programs.
 */
export function denialOf(
  { host = '', origin, authorization }: IncomingHttpHeaders,
  query: URLSearchParams,
  { port, token }: { port: number; token: string },
): Denial | undefined {
  if (![`127.0.0.1:${port}`, `localhost:${port}`].includes(host)) {
    return { status: 403, reason: `This page is served only as 127.0.0.1:${port}.` };
  }
  if (origin !== undefined && origin !== `http://${host}`) {
    return { status: 403, reason: 'Requests from other sites are refused.' };
  }

  const given = authorization?.replace(/^Bearer /, '') ?? query.get('token') ?? '';
  if (timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(token)))) return undefined;
  return {
    status: 401,
    reason: 'The token is missing or wrong. Open the whole address that loopseal printed.',
  };
}
