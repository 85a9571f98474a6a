export { CompareView } from "../features/compare/compare-view.tsx";
export { HistoryView } from "../features/history/history-view.tsx";
export { RequestView } from "../features/request/request-view.tsx";
export { SessionsView } from "../features/sessions/sessions-view.tsx";
export { Tour } from "../features/tour/tour.tsx";
