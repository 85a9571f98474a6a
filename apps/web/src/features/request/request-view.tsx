import { skipToken, useQuery } from "@tanstack/react-query";
import type { ShownRequest } from "@toolscope/protocol";
import { count, figure } from "@toolscope/resolver";
import { launchText } from "@toolscope/resolver/present";
import { type ReactNode, useState } from "react";
import { get } from "../../api/connection.ts";
import { Doubts, RunButton } from "../../components/basis.tsx";
import { useModel } from "../../state/model.tsx";
import { useHues } from "../../state/use-hues.ts";
import { CopyButton, Note } from "../../ui/controls.tsx";
import { useLongList } from "../../ui/long-list.tsx";
import { Prose, Verbatim } from "../../ui/prose.tsx";
import { PromptText } from "./prompt-text.tsx";
import "./request.css";

/** A longer list would push the prompt out of reach where it stands below. */
const FIRST_LISTED = 50;

function Sent({ request }: { request: ShownRequest }): ReactNode {
  const { now } = useModel();
  const [open, setOpen] = useState(request.tools[0]?.name);
  const { listed, showAll } = useLongList(request.tools, FIRST_LISTED);
  const kinds = new Map(now.groups.map(({ source, kind }) => [source, kind]));
  const kindOf = (name: string): string | undefined => kinds.get(now.tools.get(name)?.source ?? "");
  const hueOf = useHues();
  const total = request.tools.reduce((sum, { tokens }) => sum + tokens, 0);
  return (
    <div className="request">
      <section className="card" aria-label="Declarations">
        <div className="card-head">
          <h2>
            {count(request.tools.length, "declaration")} <small>about {count(total, "token")}</small>
          </h2>
          <CopyButton
            text={JSON.stringify(
              request.tools.map(({ declaration }) => declaration),
              null,
              2,
            )}
          />
        </div>
        {!request.fromPayload && (
          <Note text="This model's API is not one of Pi's own, so these are the declarations that Pi hands to it." />
        )}
        <ul className="declarations">
          {listed.map(({ name, tokens, declaration }) => (
            <li key={name} data-kind={kindOf(name)} data-hue={hueOf(now.tools.get(name)?.source)}>
              <button
                type="button"
                aria-expanded={name === open}
                onClick={() => setOpen(name === open ? undefined : name)}
              >
                <span className="mono">{name}</span>
                <span>{figure(tokens)}</span>
              </button>
              {name === open && (
                <pre className="code">
                  <Verbatim text={JSON.stringify(declaration, null, 2)} />
                </pre>
              )}
            </li>
          ))}
        </ul>
        {showAll}
      </section>
      <div className="request-texts">
        <PromptText title="System prompt" text={request.systemPrompt} parts={request.parts.systemPrompt} tool={open} />
        {request.messages && (
          <PromptText title="Messages before yours" text={request.messages} parts={request.parts.messages} />
        )}
      </div>
    </div>
  );
}

function Body(): ReactNode {
  const model = useModel();
  const { evaluation, stage, project } = model;
  const { answer, notRunnable } = evaluation;
  const id = answer?.kind === "request" ? answer.id : undefined;
  const { data, error } = useQuery({
    queryKey: ["request", id],
    queryFn: id === undefined ? skipToken : () => get("/api/request", project, { answer: id }),
    gcTime: 0,
  });
  const run = model.ask && <RunButton evaluated={model} />;
  if (stage) return <Note tone="busy" text="Pi is building the request. Nothing is sent to a model." />;
  if (!answer)
    return (
      <Note text={`Only a real Pi builds a request. ${notRunnable ?? "It has not seen these changes yet."}`}>
        {run}
      </Note>
    );
  if (answer.kind === "startup")
    return <Note tone="warning" text="This Pi could not be sent a prompt safely, so there is no request to show." />;
  const failure = answer.kind === "failed" ? answer.failure : error?.message;
  if (failure)
    return (
      <Note tone="error" text={failure}>
        {run}
      </Note>
    );
  return (
    <>
      <Doubts evaluated={model} lead="A session's request may differ." />
      {data && <Sent key={id} request={data} />}
    </>
  );
}

export function RequestView(): ReactNode {
  const { answer, input } = useModel().evaluation;
  const model = answer?.model;
  return (
    <>
      <div className="headline-text">
        <h1>The request, as Pi sends it</h1>
        {model && (
          <p>
            {model.placeholder ? "to a placeholder, since no model is set up" : `to ${model.id}`} · {model.api} ·{" "}
            <Prose text={launchText(input)} />
          </p>
        )}
      </div>
      <Body />
    </>
  );
}
