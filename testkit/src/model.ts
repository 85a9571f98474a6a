import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface Request {
  tools: string[];
  body: string;
  system: string;
  /** The text of each tool result so far. */
  results: string[];
}

type Call = [name: string, args: object];
/** A response is a list of tool calls. A function may wait before it gives one, or a text. */
export type Response = Call[] | (() => Promise<Call[] | string>);

/** A loopback stand-in for an OpenAI-compatible model. It records requests and plays `script`, and then says "ok". */
export async function startModel() {
  const requests: Request[] = [];
  const script: Response[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const { tools = [], messages = [] } = JSON.parse(body || "{}");
    const contentOf = (...roles: string[]) =>
      messages.filter(({ role }) => roles.includes(role)).map(({ content }) => String(content));
    requests.push({
      tools: tools.map((tool) => (tool.function ?? tool.custom)?.name ?? tool.type),
      body,
      system: contentOf("system", "developer").join("\n"),
      results: contentOf("tool"),
    });
    const next = script.shift() ?? [];
    const answer = typeof next === "function" ? await next() : next;
    const content = typeof answer === "string" ? answer : "ok";
    const calls = (typeof answer === "string" ? [] : answer).map(([name, args], index) => ({
      index,
      id: `call_${requests.length}_${index}`,
      type: "function",
      function: { name, arguments: JSON.stringify(args) },
    }));
    const delta = calls.length > 0 ? { role: "assistant", tool_calls: calls } : { role: "assistant", content };
    const choices = [{ index: 0, delta, finish_reason: calls.length > 0 ? "tool_calls" : "stop" }];
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(`data: ${JSON.stringify({ id: "1", choices })}\n\ndata: [DONE]\n\n`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    script,
    close: () => server.close().closeAllConnections(),
  };
}
