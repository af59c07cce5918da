// The least of each model API that an agent accepts: the server-sent events of an answer that is one tool call.

const event = (data) => `${data.type ? `event: ${data.type}\n` : ''}data: ${JSON.stringify(data)}\n\n`;
const stream = (...events) => events.map(event).join('');

export function messages({ name, input }, id) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const delta = { type: 'input_json_delta', partial_json: JSON.stringify(input) };
  return stream(
    { type: 'message_start', message: { id, type: 'message', role: 'assistant', model: 'mock', content: [], usage } },
    { type: 'content_block_start', index: 0, content_block: { type: 'tool_use', id, name, input: {} } },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: 'tool_use' }, usage },
    { type: 'message_stop' },
  );
}

export function chatCompletions({ name, input }, id) {
  const chunk = (choice) => ({
    id,
    object: 'chat.completion.chunk',
    created: 1,
    model: 'mock',
    choices: [{ index: 0, ...choice }],
  });
  const call = { index: 0, id, type: 'function', function: { name, arguments: JSON.stringify(input) } };
  const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
  return `${stream(chunk({ delta: { role: 'assistant', tool_calls: [call] }, finish_reason: null }), {
    ...chunk({ delta: {}, finish_reason: 'tool_calls' }),
    usage,
  })}data: [DONE]\n\n`;
}

export function responses({ name, input }, id) {
  const item = { type: 'function_call', call_id: id, name, arguments: JSON.stringify(input) };
  return stream(
    { type: 'response.created', response: { id } },
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id } },
  );
}

export function generateContent({ name, input }) {
  const content = { role: 'model', parts: [{ functionCall: { name, args: input } }] };
  return stream({ candidates: [{ content, finishReason: 'STOP' }] });
}
