import { isEmptyDraft } from "@toolscope/resolver";
import type { ReactNode } from "react";
import { type Model, useModel } from "../../state/model.tsx";
import { Icon, type IconName } from "../../ui/icon.tsx";

const STAGES = {
  idle: "Asking Pi…",
  starting: "Starting Pi…",
  servers: "Pi is starting its servers…",
  listing: "Pi is listing its tools…",
};

function statusOf({
  answer,
  asking,
  draft,
  command,
  predictionOnly,
  input,
  snapshot,
}: Model): [tone: string, text: string, icon?: IconName] {
  if (predictionOnly) return ["warning", `Prediction for Pi ${input.version}`];
  if (answer?.kind === "failed") return ["error", "Pi gave no answer · preview", "close"];
  if (answer?.kind === "startup") return ["warning", "Pi's active set at start-up", "alert"];
  if (answer) {
    const notes = [answer.approximate && "approximate", !isEmptyDraft(draft) && "unsaved"].filter(Boolean);
    return [notes.length > 0 ? "warning" : "success", ["Confirmed by Pi", ...notes].join(" · "), "check"];
  }
  if (asking) return ["busy", `Preview · ${STAGES[snapshot.status.stage]}`, "spin"];
  if (!isEmptyDraft(draft)) return ["warning", "Preview of unsaved changes"];
  return [
    "warning",
    command.args.length + Object.keys(command.env).length > 0 ? "Preview with these flags" : "Preview",
  ];
}

/** Says whether the page shows a preview or what Pi confirmed. */
export function StatusPill(): ReactNode {
  const [tone, text, icon] = statusOf(useModel());
  return (
    <output className="pill status" data-tone={tone} aria-label="Status">
      {icon && <Icon name={icon} />}
      {text}
    </output>
  );
}
