import { BUILTIN, type CatalogExtension, type CatalogTool, count, figure, HINTS, listNames } from "@toolscope/resolver";
import type { ReactNode } from "react";
import { Prose, useTidy, Verbatim } from "../ui/prose.tsx";
import { SchemaTable } from "./schema-table.tsx";

const HINT_LABELS = {
  readOnlyHint: "Read-only",
  destructiveHint: "Destructive",
  idempotentHint: "Idempotent",
  openWorldHint: "Open world",
};

interface Props {
  tool: CatalogTool;
  extension?: CatalogExtension;
  configured?: string;
  exposure?: string;
  rivals?: string[];
  clashes?: boolean;
  tokens?: number;
  /** The part of the tokens that is in the system prompt. */
  inPrompt?: number;
  use?: string;
}

export function Details({
  tool,
  extension,
  exposure = tool.exposure,
  configured = exposure,
  rivals = [],
  clashes,
  tokens = tool.tokens,
  inPrompt,
  use,
}: Props): ReactNode {
  const tidy = useTidy();
  const losers = rivals.map((owner) => (owner === BUILTIN ? "the built-in tool" : owner));
  const outcome = clashes
    ? `Pi stops at start, so none of them wins: ${listNames([tool.owner, ...losers])}.`
    : `\`${tool.owner}\` wins, over ${listNames(losers)}.`;
  const facts: [string, string | undefined | false][] = [
    [
      "Cost",
      tokens > 0 &&
        `about ${count(tokens, "token")} when declared${inPrompt ? `, ${figure(inPrompt)} of them in the system prompt` : ""}`,
    ],
    ["Use", use],
    ["Source", tool.mcp ? `MCP server ${tool.mcp.server}, as ${tool.mcp.tool}` : (extension?.source ?? "built in")],
    ["Path", tool.owner !== BUILTIN && tool.owner],
    ["Scope", extension?.scope],
    ["Origin", extension?.origin],
    ["Base folder", extension?.baseDir],
    ["Namespace", tool.namespace],
    ["Exposure", configured === exposure ? exposure : `${configured} as configured, ${exposure} at run time`],
  ];
  return (
    <div className="details">
      <h3>Description</h3>
      <p className="description">
        {tool.description ? (
          <Verbatim text={tool.description} />
        ) : (
          <span className="muted">Pi has not described this tool.</span>
        )}
      </p>
      {tool.parameters !== undefined && <SchemaTable title="Input" schema={tool.parameters} />}
      {tool.outputSchema !== undefined && <SchemaTable title="Output" schema={tool.outputSchema} />}
      {tool.guidelines && tool.guidelines.length > 0 && (
        <>
          <h3>Prompt guidelines</h3>
          <ul className="guidelines">
            {[...new Set(tool.guidelines)].map((line) => (
              <li key={line}>
                <Verbatim text={line} />
              </li>
            ))}
          </ul>
        </>
      )}
      <h3>Facts</h3>
      {losers.length > 0 && (
        <p>
          <Prose text={`This name has several owners. ${outcome}`} />
        </p>
      )}
      <dl className="facts">
        {facts.map(
          ([term, value]) =>
            value && (
              <div key={term}>
                <dt>{term}</dt>
                <dd>{tidy(value)}</dd>
              </div>
            ),
        )}
      </dl>
      <h3>
        Hints <span className="pill">unverified</span>
      </h3>
      <dl className="facts">
        {HINTS.map((hint) => (
          <div key={hint}>
            <dt>{HINT_LABELS[hint]}</dt>
            <dd>{typeof tool.hints?.[hint] === "boolean" ? (tool.hints[hint] ? "Yes" : "No") : "Not declared"}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
