import { count, isEmptyDraft, undoneIds } from "@toolscope/resolver";
import { type ReactNode, useState } from "react";
import { useModel } from "../../state/model.tsx";
import { openReview } from "../../state/review.ts";
import { Note } from "../../ui/controls.tsx";
import { SaveCard } from "./save-card.tsx";
import "./history.css";

const PAGE = 25;

export function HistoryView(): ReactNode {
  const { snapshot, draft, online } = useModel();
  const { history } = snapshot;
  const [listed, setListed] = useState(PAGE);
  const undone = undoneIds(history);
  return (
    <div className="history">
      <div className="headline-text">
        <h1>{history.length > 0 ? count(history.length, "save") : "Nothing is saved yet"}</h1>
        <p>Each save to this project or to your user files is kept here, and can be reverted.</p>
      </div>
      {!isEmptyDraft(draft) && (
        <Note text="You have unsaved changes. A revert joins them.">
          <button type="button" className="button" disabled={!online} onClick={() => openReview()}>
            Review and save
          </button>
        </Note>
      )}
      <ul aria-label="Saves, newest first">
        {history.slice(0, listed).map((save) => (
          <SaveCard key={save.id} save={save} undone={undone} />
        ))}
      </ul>
      {history.length > listed && (
        <button type="button" className="button" onClick={() => setListed(listed + PAGE)}>
          Show older saves
        </button>
      )}
    </div>
  );
}
