// A stand-in for the model. It has the agent read files one by one, and notes the marker words of each request.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { receipt, wordsIn } from './project.mjs';

const MAX_TRIES = 3;

function stringsOf(value) {
  if (typeof value === 'string') return [value];
  return Object.values(value ?? {}).flatMap(stringsOf);
}

/**
 * `heard` resolves to the words of the first request, and of the one after each read. `answer(step)` is the body that
 * asks for a read. Nothing else of a request is kept, as the agents' prompts are their makers'.
 */
export async function startModelServer(reads, answer) {
  const steps = [];
  let tries = 0;
  let finish, fail;
  const heard = new Promise((resolve, reject) => ([finish, fail] = [resolve, reject]));

  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => undefined);
    // Side requests, for a title or a count of tokens, offer no tools or want no stream.
    if (!body?.tools?.length || !(body.stream || request.url.includes('stream'))) return response.writeHead(404).end();

    const text = stringsOf(body).join('\n');
    // Only a file's content proves that it was read: a refused read must not pass for a rule that did not fire.
    const step = reads.findLastIndex((_, index) => text.includes(receipt(index))) + 1;
    tries = steps[step] ? tries + 1 : 0;
    steps[step] ??= wordsIn(text);
    if (step === reads.length) finish(steps);
    else if (tries === MAX_TRIES) fail(new Error(`The agent did not read ${reads[step]}.`));
    else response.writeHead(200, { 'content-type': 'text/event-stream' }).end(answer(step, `call_${step}_${tries}`));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, heard, close };
}
