import type { ProjectSnapshot } from "@toolscope/protocol";
import { useEffect, useRef, useState } from "react";
import { usePost } from "../../api/query-client.ts";
import { toast } from "../../ui/toasts.tsx";

export interface SavedNews {
  text: string;
  tone: "success" | "warning";
  /** The save's id in the history. */
  id?: string;
}

/** Shows the last word on a save, and takes it away once the files or the project are no longer as it left them. */
export function useSavedToast({ setup, history }: ProjectSnapshot): (news: SavedNews) => void {
  const undo = usePost("/api/undo", setup.project, {
    onSuccess: () => toast("The save is undone.", { tone: "success" }),
  });
  const [shown, setShown] = useState<{ id?: string; dismiss: () => void }>();
  const afterSave = useRef<string>(undefined);
  useEffect(() => {
    if (!shown) return;
    const contents = Object.values(setup.files).map(({ data, fault }) => [data, fault?.message]);
    const now = JSON.stringify([setup.project, setup.companion, contents]);
    // The reply to a save can come before the snapshot that has it.
    if (history.some(({ id }) => id === shown.id)) afterSave.current ??= now;
    if (afterSave.current !== undefined && afterSave.current !== now) shown.dismiss();
  }, [shown, setup, history]);
  return ({ text, tone, id }) => {
    const action = id ? { label: "Undo the save", run: () => undo.mutate({ id }) } : undefined;
    afterSave.current = undefined;
    setShown({ id, dismiss: toast(text, { tone, action }) });
  };
}
