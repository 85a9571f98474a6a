import type { LiveCommand, LiveState, LiveTool } from "@toolscope/protocol";
import { extensionLabel, featuresOf, LOADER, type ToolState } from "@toolscope/resolver";
import { openTools } from "@toolscope/resolver/sessions";
import { type ReactNode, useState } from "react";
import { Details } from "../../components/tool-details.tsx";
import { useModel } from "../../state/model.tsx";
import { Note, Select, StateLabel, Switch } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icon.tsx";
import { ToolName } from "../../ui/prose.tsx";

const MOST_ROWS = 200;

function causeOf({ keptOff, tool }: LiveTool, { facts }: LiveState, state: ToolState): string | undefined {
  if (keptOff) return "by a rule or the profile";
  if (facts?.switchedOff.includes(tool.name)) return "switched here";
  if (state === "declared" && facts?.loaded.includes(tool.name)) return "loaded";
  return tool.exposure === "hidden" ? "hidden" : undefined;
}

/** The tools of an open Pi, with switches for that session alone. */
export function LiveTools({ live, steer }: { live: LiveState; steer: (command: LiveCommand) => void }): ReactNode {
  const [selected, setSelected] = useState<string>();
  const [words, setWords] = useState("");
  const tools = live.tools.filter(({ tool, declared }) => tool.name !== LOADER || declared);
  const { states } = openTools(live, featuresOf(useModel().snapshot.version));
  const stateOf = ({ tool }: LiveTool): ToolState => states.get(tool.name) ?? "off";
  const countOf = (state: ToolState): number => tools.filter((one) => stateOf(one) === state).length;
  const profiles = new Set([...(live.profiles ?? []), ...(live.profile ? [live.profile] : [])]);
  const shown = tools.filter(({ tool }) => tool.name.toLowerCase().includes(words.trim().toLowerCase()));
  return (
    <section className="card" aria-label="Tools of this open session">
      <div className="card-head">
        <h2>
          In this session now{" "}
          <small>
            {countOf("declared")} declared · {countOf("on-demand")} on demand · {countOf("off")} off
          </small>
        </h2>
        {profiles.size > 0 && (
          <Select
            label="Profile of this session"
            value={live.profile ?? ""}
            options={[["", "No profile"], ...[...profiles].map((name) => [name, name] as const)]}
            onChange={(name) => steer({ type: "profile", name: name || undefined })}
          />
        )}
      </div>
      <p className="muted">
        A switch holds from the next request, for this session only. It can cost the prompt cache.
      </p>
      {live.waiting.length > 0 && (
        <Note tone="busy" text="Pi is in the middle of a turn. Your change applies when that ends." />
      )}
      <label className="field">
        <Icon name="search" />
        <input
          type="search"
          aria-label="Search this session's tools"
          placeholder="Search by name"
          value={words}
          onChange={(event) => setWords(event.target.value)}
        />
      </label>
      <ul className="live-tools">
        {shown.slice(0, MOST_ROWS).map((one) => {
          const { tool, extension, keptOff } = one;
          const state = stateOf(one);
          const fixed = keptOff || tool.exposure === "hidden" || tool.name === LOADER;
          return (
            <li key={tool.name} data-kind={extension ? "extension" : tool.owner.endsWith("mcp") ? "mcp" : "builtin"}>
              <Switch
                label={`${tool.name} in this session`}
                state={state}
                disabled={fixed}
                onToggle={() => steer({ type: "switch", name: tool.name, on: state === "off" })}
              />
              <button
                type="button"
                className="tool-name"
                aria-expanded={tool.name === selected}
                onClick={() => setSelected(tool.name === selected ? undefined : tool.name)}
                aria-label={tool.name}
              >
                <ToolName name={tool.name} />
              </button>
              <small>
                {[extension && extensionLabel(extension), causeOf(one, live, state)]
                  .filter(Boolean)
                  .map((text) => `${text} · `)}
                <StateLabel state={state} />
              </small>
              {tool.name === selected && <Details tool={tool} extension={extension} />}
            </li>
          );
        })}
      </ul>
      {shown.length > MOST_ROWS && <p className="muted">Search to see the other {shown.length - MOST_ROWS}.</p>}
    </section>
  );
}
