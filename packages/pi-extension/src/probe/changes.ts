// Who changed the tools, and when.

import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import * as ai from "@earendil-works/pi-ai";
import { AgentSession, type Extension, type ToolDefinition } from "@earendil-works/pi-coding-agent";
import { manifestIn } from "@toolscope/config-files";
import type { Place, SeenChange } from "@toolscope/resolver";
import { isBuiltin, type Running, running, type Watch } from "./handlers.ts";
import { copyOfTools, payloadTools, renamesBetween } from "./payload.ts";
import { wrap } from "./wrap.ts";

const companions = new WeakMap<Extension, boolean>();

export function isCompanion(extension: Extension): boolean {
  if (!companions.has(extension))
    companions.set(
      extension,
      !isBuiltin(extension) && manifestIn(dirname(extension.resolvedPath))?.name === "toolscope-companion",
    );
  return companions.get(extension) === true;
}

function frames(): Place[] {
  return Array.from(
    (new Error().stack ?? "").matchAll(/at (?:.* \()?(.+?):(\d+):\d+\)?$/gm),
    ([, location = "", line]) => ({
      file: location.startsWith("file:") ? fileURLToPath(location) : location,
      line: Number(line),
    }),
  );
}

/** The innermost frame that is in the extension's own folder. */
function placeIn(extension: Extension): Place | undefined {
  const folder = extension.resolvedPath.replace(/[^\\/]*$/, "");
  return frames().find(({ file }) => file.startsWith(folder) && !file.includes("node_modules", folder.length));
}

interface HandlerEvent {
  systemPromptOptions?: { selectedTools?: string[] };
  messages?: Parameters<typeof ai.getCurrentTools>[0];
  payload?: unknown;
}

/** For each event whose handlers can change the tools without `setActiveTools`: how to read them from it. */
const READERS: Record<string, [SeenChange["via"], (event: HandlerEvent, result?: unknown) => string[]]> = {
  before_agent_start: ["selection", (event) => [...(event.systemPromptOptions?.selectedTools ?? [])]],
  context_with_system: [
    "request",
    (event, result) =>
      ai
        .getCurrentTools((result as HandlerEvent | undefined)?.messages ?? event.messages ?? [])
        .map(({ name }) => name),
  ],
};

export interface ChangeLog {
  changes: SeenChange[];
  /** The name that a tool in the payload had before extensions renamed it. */
  ownName: (sent: string) => string;
  observe: Watch["observe"];
  /** Notes what a definition's `prepareLoadout` hides. */
  watchLoadout: (extension: Extension, definition: ToolDefinition) => void;
}

/** Built-in extensions and the companion are left out, since the resolver has rules for them. The probe is first. */
export function logChanges(extensions: () => Extension[]): ChangeLog {
  const changes: SeenChange[] = [];
  const isRule = (extension: Extension): boolean => isBuiltin(extension) || isCompanion(extension);
  const note = (
    by: Running | undefined,
    via: SeenChange["via"],
    before: string[],
    after: string[],
    place?: Place,
  ): void => {
    const [was, now] = [new Set(before), new Set(after)];
    const [added, removed] = [[...now.difference(was)], [...was.difference(now)]];
    if (added.length + removed.length === 0 || (by && isRule(by.extension))) return;
    changes.push({ extension: by?.extension.path, event: by?.event ?? "start", via, added, removed, place });
  };

  wrap(AgentSession?.prototype, "setActiveToolsByName", (session, original, names) => {
    const before = session.getActiveToolNames();
    original(names);
    const others = extensions().slice(1);
    const caller = frames().flatMap(({ file }) => others.find(({ resolvedPath }) => resolvedPath === file) ?? [])[0];
    const context = running.getStore();
    const extension = caller ?? context?.extension;
    const by = extension && { extension, event: context?.event ?? "a timer" };
    note(by, "active", before, session.getActiveToolNames(), extension && placeIn(extension));
  });

  const earlierNames = new Map<string, string>();
  const ownName = (sent: string): string => earlierNames.get(sent) ?? sent;
  const observePayload = (by: Running, event: HandlerEvent): ((result: unknown) => void) => {
    const before = copyOfTools(event.payload);
    const namesBefore = before.map(({ name }) => ownName(name));
    return (result) => {
      const after = payloadTools(result ?? event.payload);
      for (const [name, earlier] of renamesBetween(before, after)) earlierNames.set(name, ownName(earlier));
      note(
        by,
        "request",
        namesBefore,
        after.map(({ name }) => ownName(name)),
      );
    };
  };

  return {
    changes,
    ownName,
    observe(by, event) {
      if (by.event === "before_provider_request") return observePayload(by, event as HandlerEvent);
      const [via, read] = READERS[by.event] ?? [];
      if (!via || !read || isRule(by.extension)) return undefined;
      const before = read(event as HandlerEvent);
      return (result) => note(by, via, before, read(event as HandlerEvent, result));
    },
    watchLoadout(extension, definition) {
      if (!definition.prepareLoadout || isRule(extension)) return;
      const change: SeenChange = {
        extension: extension.path,
        event: "prepareLoadout",
        via: "request",
        added: [],
        removed: [],
      };
      changes.push(change);
      wrap(definition, "prepareLoadout", (_definition, original, loadout) => {
        const result = original(loadout);
        change.removed = [...(result?.hiddenDeclarations ?? [])];
        return result;
      });
    },
  };
}
