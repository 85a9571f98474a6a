import type { Api, Snapshot } from "@toolscope/protocol";

const embedded = document.getElementById("snapshot")?.textContent;

/** Set in an exported page, which has no server. */
export const EXPORTED: Snapshot | undefined = embedded ? JSON.parse(embedded) : undefined;

/** The secret arrives once, in the address. Kept in storage, it survives a reload and reaches older tabs. */
export function takeSecret(): void {
  const params = new URLSearchParams(location.hash.slice(1));
  const token = params.get("token");
  if (!token) return;
  localStorage.setItem("toolscope:secret", token);
  params.delete("token");
  history.replaceState(null, "", params.size > 0 ? `#${params}` : location.pathname);
}

export class ServerError extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

async function call(route: string, project: string, init: RequestInit): Promise<Response> {
  const headers = {
    authorization: `Bearer ${localStorage.getItem("toolscope:secret")}`,
    "content-type": "application/json",
  };
  const response = await fetch(`${route}?${new URLSearchParams({ project })}`, { ...init, headers }).catch(() => {
    throw new ServerError("The Toolscope server is not answering.", 0);
  });
  if (!response.ok) throw new ServerError((await response.json()).error, response.status);
  return response;
}

/** An empty `project` means the one that Toolscope was started in. */
export async function post<Route extends keyof Api>(
  route: Route,
  project: string,
  body: Api[Route]["body"],
): Promise<Api[Route]["reply"]> {
  return (await call(route, project, { method: "POST", body: JSON.stringify(body) })).json();
}

/** Reads the event stream until it ends. `EventSource` is not used, since it cannot send the secret in a header. */
export async function readEvents(
  project: string,
  signal: AbortSignal,
  onChange: (change: Partial<Snapshot>) => void,
): Promise<void> {
  const { body } = await call("/api/events", project, { signal });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    const events = (pending + part.value).split("\n\n");
    pending = events.pop() ?? "";
    for (const event of events) onChange(JSON.parse(event.slice("data: ".length)));
  }
}
