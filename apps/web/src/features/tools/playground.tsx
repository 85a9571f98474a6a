import type { ReactNode } from "react";
import { CommandForm } from "../../components/command-form.tsx";
import { useModel } from "../../state/model.tsx";
import { setView, useView } from "../../state/view.ts";

export function Playground(): ReactNode {
  const model = useModel();
  const line = useView((view) => view.command) ?? "";
  return (
    <CommandForm
      evaluated={model}
      snapshot={model.snapshot}
      command={line}
      version={useView((view) => view.version)}
      onChange={setView}
    />
  );
}
