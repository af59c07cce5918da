import { spawn } from 'node:child_process';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { bareEnvironment } from '../process.js';

export interface GitRequest {
  /** The repository's working folder, and the path within its address, such as `/info/refs`. */
  folder: string;
  path: string;
  query: string;
  body: Buffer;
  /** Like an old server: no filters, and no commits by id. */
  plain: boolean;
  /** Filters, even when it is plain. */
  filters: boolean;
}

/** Answers one request of git's HTTP protocol with git's own `http-backend`. */
export function serveGit(request: IncomingMessage, response: ServerResponse, asked: GitRequest) {
  const { headers, method } = request;
  const allowed = { allowFilter: !asked.plain || asked.filters, allowAnySHA1InWant: !asked.plain };
  const settings = Object.entries(allowed).flatMap(([name, value]) => ['-c', `uploadpack.${name}=${value}`]);
  const backend = spawn('git', [...settings, 'http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: bareEnvironment({
      env: {
        GIT_PROJECT_ROOT: join(asked.folder, '.git'),
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: asked.plain ? undefined : headers['git-protocol']?.toString(),
        PATH_INFO: asked.path,
        QUERY_STRING: asked.query,
        REQUEST_METHOD: method,
        CONTENT_TYPE: headers['content-type'],
        HTTP_CONTENT_ENCODING: headers['content-encoding'],
      },
    }),
  });
  const chunks: Buffer[] = [];
  backend.stdin.on('error', () => undefined).end(asked.body);
  backend.stdout.on('data', (chunk) => chunks.push(chunk));
  backend.on('close', () => {
    const output = Buffer.concat(chunks);
    const end = output.indexOf('\r\n\r\n');
    const lines = output.toString('latin1', 0, end).split('\r\n');
    const { Status = '200', ...fields } = Object.fromEntries(lines.map((line) => line.split(': ')));
    response.writeHead(parseInt(Status), fields).end(output.subarray(end + 4));
  });
}
