import type { ReactNode } from "react";
import { ChangeList } from "../features/changes/change-list.tsx";
import { CompareView } from "../features/compare/compare-view.tsx";
import { DraftReview } from "../features/editor/review-dialog.tsx";
import { ShareMenu } from "../features/header/share-menu.tsx";
import { HistoryView } from "../features/history/history-view.tsx";
import { Why } from "../features/inspector/why.tsx";
import { WhyText } from "../features/inspector/why-text.tsx";
import { Writers } from "../features/inspector/writers.tsx";
import { RequestView } from "../features/request/request-view.tsx";
import { SessionsView } from "../features/sessions/sessions-view.tsx";
import { Tour } from "../features/tour/tour.tsx";

const PARTS = {
  ChangeList,
  CompareView,
  DraftReview,
  ShareMenu,
  HistoryView,
  Why,
  WhyText,
  Writers,
  RequestView,
  SessionsView,
  Tour,
};

export type DrawParts = (parts: typeof PARTS) => ReactNode;

export function LaterViews({ draw }: { draw: DrawParts }): ReactNode {
  return draw(PARTS);
}
