import {
  type Admission,
  type ProjectSnapshot,
  type Reads,
  type Replies,
  type SnapshotChange,
  SOCKET_PROTOCOL,
} from "@toolscope/protocol";
import type { Bodies } from "@toolscope/protocol/schemas";

const embedded = document.getElementById("snapshot")?.textContent;

/** Set in an exported page, which has no server. */
export const EXPORTED: ProjectSnapshot | undefined = embedded ? JSON.parse(embedded) : undefined;

const SECRET_KEY = "toolscope:secret";

/** Settles once a launch code has been traded for the secret, or refused. */
let entering: Promise<void> | undefined;

/** A spent code changes nothing, so a restored tab goes on with the secret that it has. */
async function enter(code: string): Promise<void> {
  const response = await fetch("/api/enter", { method: "POST", headers: { authorization: `Bearer ${code}` } });
  if (response.ok) localStorage.setItem(SECRET_KEY, ((await response.json()) as Admission).secret);
}

/** The secret, or a code for it, arrives once in the address. Kept in storage, it survives a reload and reaches older tabs. */
export function takeSecret(): void {
  const params = new URLSearchParams(location.hash.slice(1));
  const token = params.get("token");
  const code = params.get("code");
  if (token) localStorage.setItem(SECRET_KEY, token);
  else if (code) entering = enter(code).catch(() => {});
  else return;
  params.delete("token");
  params.delete("code");
  history.replaceState(null, "", params.size > 0 ? `#${params}` : location.pathname);
}

export class ServerError extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

async function secret(): Promise<string> {
  await entering;
  return localStorage.getItem(SECRET_KEY) ?? "";
}

async function call<Reply>(route: string, query: object, body?: object): Promise<Reply> {
  const response = await fetch(`${route}?${new URLSearchParams({ ...query })}`, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${await secret()}`, ...(body && { "content-type": "application/json" }) },
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new ServerError("The Toolscope server is not answering.", 0);
  });
  if (!response.ok) throw new ServerError((await response.json()).error, response.status);
  return response.status === 204 ? (undefined as Reply) : response.json();
}

/** An empty `project` means the one that Toolscope was started in. */
export function get<Route extends keyof Reads>(
  route: Route,
  project: string,
  query: Reads[Route]["query"],
): Promise<Reads[Route]["reply"]> {
  return call(route, { project, ...query });
}

export type ReplyTo<Route> = Route extends keyof Replies ? Replies[Route] : undefined;

export function post<Route extends keyof Bodies>(
  route: Route,
  project: string,
  body: Bodies[Route],
): Promise<ReplyTo<Route>> {
  return call(route, { project }, body);
}

/** Resolves when the socket closes. Unlike a stream, a socket takes none of the six connections that all tabs share. */
export async function readEvents(
  project: string,
  signal: AbortSignal,
  onChange: (change: SnapshotChange) => void,
): Promise<void> {
  const address = `${location.origin.replace("http", "ws")}/api/events?${new URLSearchParams({ project })}`;
  const protocols = [SOCKET_PROTOCOL, await secret()].filter(Boolean);
  if (signal.aborted) return;
  const socket = new WebSocket(address, protocols);
  socket.addEventListener("message", ({ data }) => onChange(JSON.parse(data)), { signal });
  const close = (): void => socket.close();
  signal.addEventListener("abort", close);
  return new Promise<void>((resolve) => socket.addEventListener("close", () => resolve())).finally(() =>
    signal.removeEventListener("abort", close),
  );
}
