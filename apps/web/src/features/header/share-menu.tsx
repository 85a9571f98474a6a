import { useMutation } from "@tanstack/react-query";
import { count, isEmptyDraft, listNames } from "@toolscope/resolver";
import {
  basisLabel,
  copyOf,
  launchText,
  SNIPPET_LABELS,
  type SnippetKind,
  toolFilter,
} from "@toolscope/resolver/present";
import { type ReactNode, useState } from "react";
import { get } from "../../api/connection.ts";
import { useModel } from "../../state/model.tsx";
import { useView } from "../../state/view.ts";
import { CopyButton, Note, Segmented } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { MenuItem, Popover } from "../../ui/popover.tsx";
import { toast } from "../../ui/toasts.tsx";

async function download(project: string): Promise<void> {
  const { html } = await get("/api/export", project, {});
  const link = Object.assign(document.createElement("a"), { download: "toolscope.html" });
  link.href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
  toast("Exported the saved set-up, with no secrets, system prompt, sessions or home path.", { tone: "success" });
}

function Snippets({ first, onClose }: { first: SnippetKind; onClose: () => void }): ReactNode {
  const { now, evaluation, saved, draft } = useModel();
  const [kind, setKind] = useState(first);
  const shown = [...now.tools.values()].filter(toolFilter(useView()));
  const caption = kind === "markdown" ? `\n\n${basisLabel(evaluation)}, in ${launchText(evaluation.input)}.` : "";
  const { gateways, gaps, ...copy } = copyOf(kind, now, shown, saved);
  const text = copy.text + caption;
  const covered = kind === "markdown" ? shown : shown.filter(({ state }) => state !== "off");
  return (
    <Dialog title="Copy this selection" onClose={onClose} footer={<CopyButton text={text} />}>
      <Segmented
        label="Form"
        value={kind}
        options={Object.entries(SNIPPET_LABELS) as [SnippetKind, string][]}
        onChange={setKind}
      />
      <p className="muted">
        {count(covered.length, kind === "markdown" ? "tool" : "reachable tool")}
        {gaps.length > 0 ? " on screen" : ", as on screen"}
        {shown.length < now.tools.size && ", with your search and filters"}.
        {kind === "settings" && text.includes('"toolscope"') && " The toolscope rule needs the companion."}
      </p>
      {gateways.length > 0 && <Note text={`It keeps ${listNames(gateways)}, which the model needs to reach them.`} />}
      {gaps.length > 0 && (
        <Note
          tone="warning"
          text={`This cannot carry everything. ${gaps.join(" ")}${!isEmptyDraft(draft) ? " It runs on the saved files, without your unsaved changes." : ""}`}
        />
      )}
      <pre className="code">{text}</pre>
    </Dialog>
  );
}

export function ShareMenu(): ReactNode {
  const { project, online } = useModel();
  const [kind, setKind] = useState<SnippetKind>();
  const exporting = useMutation({ mutationFn: download });
  return (
    <>
      <Popover
        className="button quiet"
        label={
          <>
            <Icon name="share" />
            Share
          </>
        }
      >
        {() => (
          <>
            <MenuItem
              title="Copy as a command…"
              note="Or as an alias, settings or SDK code"
              onClick={() => setKind("command")}
            />
            <MenuItem title="Copy as a Markdown table…" note="For a pull request" onClick={() => setKind("markdown")} />
            {online && (
              <MenuItem
                title="Export as one HTML file"
                note="This page, for someone with no Toolscope"
                onClick={() => exporting.mutate(project)}
              />
            )}
          </>
        )}
      </Popover>
      {kind && <Snippets first={kind} onClose={() => setKind(undefined)} />}
    </>
  );
}
